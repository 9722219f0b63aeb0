#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "protocol.hpp"

struct sqlite3;

namespace ttt::club {

/// The version of the tables in database.cpp. Every later release opens each earlier one.
inline constexpr int schema_version = 1;

enum class MemberId : int {};

/// One row of a query's result. A null reads as empty text, or as zero.
struct Row {
  std::vector<std::string> columns;

  template <typename Value = std::int64_t>
  [[nodiscard]] Value number(std::size_t column) const {
    return static_cast<Value>(text::parse_number<std::int64_t>(columns.at(column)).value_or(0));
  }
};

/// The club's members, results and tournaments. Its calls throw, with the cause, if they fail.
class Database {
 public:
  /// Makes the file if there is none. One that is damaged or newer is refused, and left untouched.
  explicit Database(const std::filesystem::path& file);

  /// Runs one statement, with the values in place of its question marks.
  template <typename... Values>
  std::vector<Row> run(const char* statement, const Values&... values) {
    return run_with(statement, {field_text(values)...});
  }

 private:
  std::vector<Row> run_with(const char* statement, const std::vector<std::string>& values);
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace ttt::club
