#pragma once

#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>

#include "ttt/record/codec.hpp"

namespace ttt::record {

/// Why a line is wrong. Empty if it is not.
using Fault = std::optional<std::string>;

/// Builds a record from its lines, replaying each action against the rules as it comes.
class Reader {
 public:
  [[nodiscard]] Fault read(std::string_view line);

  [[nodiscard]] bool is_over_limit() const {
    return record_ && record_->history.size() > max_record_bytes;
  }

  /// The error says what is missing.
  Result<Record, std::string> finish() &&;

 private:
  Fault read_version(std::string_view line);
  Fault read_setting(const std::string& word, std::string_view value);
  Fault read_seat(std::string_view value);
  Fault read_action(std::string_view line);
  Fault end_heading();

  std::optional<int> version_;
  std::set<std::string> settings_seen_;
  Game game_ = Rules{}.game();
  Terms terms_;
  ComputerSettings computer_;
  PerMark<std::optional<Seat>> seats_;
  std::optional<std::string> room_;
  std::optional<Name> visitor_;
  std::optional<Record> record_;
};

/// Reads a whole record, as an editor may have saved it. The error starts with the line's number.
Result<Record, std::string> parse_record(std::string_view bytes);
Result<Record, std::string> parse_record(std::string_view bytes, const std::stop_token& stop);

/// The same for a record's first bytes, which may end in mid-line.
Result<Record, std::string> parse_record_start(std::string_view bytes);

}  // namespace ttt::record
