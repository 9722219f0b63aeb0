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
    return tree_bytes_ > max_tree_bytes || (record_ && record_->history.size() > max_record_bytes);
  }

  /// The error says what is missing.
  Result<Record, std::string> finish() &&;

 private:
  static constexpr std::size_t max_tree_bytes = std::size_t{4} << 20U;

  Fault read_version(std::string_view line);
  Fault read_setting(const std::string& word, std::string_view value);
  Fault read_seat(std::string_view value);
  Fault read_tree(const std::string& word, std::string_view value);
  Fault read_action(std::string_view line);
  Fault end_heading();

  bool has_version_ = false;
  std::set<std::string> settings_seen_;
  Game game_ = Rules{}.game();
  Rule rule_ = Rule::Freestyle;
  Terms terms_;
  /// The position is kept as text, since it can be read only once the rules are known.
  std::string position_;
  ComputerSettings computer_;
  PerMark<std::optional<Seat>> seats_;
  std::optional<std::string> room_;
  std::optional<Name> visitor_;
  MoveTree tree_;
  std::vector<Cell> line_;  ///< The latest line of the tree, at whose end a note belongs.
  std::size_t tree_bytes_ = 0;
  std::optional<Record> record_;
};

/// Reads a whole record in UTF-8, as an editor may have saved it. The error starts with the line's
/// number.
Result<Record, std::string> parse_record(std::string_view bytes, const std::stop_token& stop = {});

/// Like `parse_record`, for a record's first bytes, which may end in mid-line.
Result<Record, std::string> parse_record_start(std::string_view bytes);

}  // namespace ttt::record
