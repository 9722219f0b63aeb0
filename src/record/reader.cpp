#include "ttt/record/reader.hpp"

#include <algorithm>
#include <array>

#include "ttt/model/exchange/position_text.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/model/refusal.hpp"
#include "ttt/text/line_splitter.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::record {
namespace {

constexpr std::array<std::string_view, 14> setting_words{
    "game",     "size", "win",  "start",   "rounds",   "best-of", "think",
    "computer", "seed", "room", "visitor", "position", "clock",   "rule"};

constexpr std::string_view foreign = "this is not a ttt record, which starts with \"ttt record\"";

/// Stores a value that was read, or else reports what was expected.
template <typename Target, typename Value>
Fault assign(Target& target, const std::optional<Value>& value, const std::string& expected) {
  if (!value) {
    return expected;
  }
  target = static_cast<Target>(*value);
  return std::nullopt;
}

template <typename Target>
Fault assign_count(Target& target, const std::string& word, std::string_view value, int most) {
  const auto number = text::parse_number<int>(value);
  return assign(target, number >= 1 && number <= most ? number : std::nullopt,
                text::format("{} must be from 1 to {}", word, most));
}

Fault assign_game(Game& game, std::string_view value) {
  std::vector<std::string> words;
  for (const GameRules& row : all_games()) {
    if (words.emplace_back(row.word) == text::fold(value)) {
      game = row.game;
      return std::nullopt;
    }
  }
  return "the game must be " + text::join(words, ", ", " or ");
}

Fault assign_rules(Rules& rules, std::optional<BoardSize> size, std::optional<int> win_length) {
  if (!size) {
    return "the size must be like 3x3";
  }
  const auto made = Rules::make(*size, win_length);
  if (!made) {
    return made.error();
  }
  rules = *made;
  return std::nullopt;
}

Result<Record, std::string> parse_lines(std::string_view bytes, bool is_whole,
                                        const std::stop_token& stop) {
  constexpr std::size_t piece = 4096;  // Keeps few lines waiting, however short they are.
  text::LineSplitter lines;
  Reader reader;
  std::size_t number = 0;
  const auto at_line = [&](const std::string& cause) {
    return text::format("line {}: {}", std::max(number, std::size_t{1}), cause);
  };
  for (std::size_t start = 0; start < bytes.size(); start += piece) {
    if (stop.stop_requested()) {
      return at_line("reading was called off");
    }
    lines.feed(bytes.substr(start, piece));
    if (is_whole && start + piece >= bytes.size()) {
      lines.finish();
    }
    while (const auto line = lines.take()) {
      ++number;
      if (const Fault fault =
              line->too_long ? "it is longer than 4 KiB" : reader.read(line->text)) {
        return at_line(*fault);
      }
    }
  }
  auto record = std::move(reader).finish();
  if (!record) {
    return at_line(record.error());
  }
  return record;
}

}  // namespace

Fault Reader::read(std::string_view line) {
  if (text::trim(line).empty()) {
    return std::nullopt;
  }
  if (!has_version_) {
    return read_version(line);
  }
  if (!record_) {
    const text::Split parts = text::split_word(line);
    const std::string word = text::fold(parts.word);
    if (word == "seat") {
      return read_seat(parts.rest);
    }
    if (word == "line" || word == "note") {
      return read_tree(word, parts.rest);
    }
    if (std::ranges::count(setting_words, word) > 0) {
      return settings_seen_.insert(word).second ? read_setting(word, parts.rest)
                                                : word + " is given twice";
    }
    if (const auto action = parse_action(line);
        !action && word != closed_word && word != replaced_word) {
      return action.error();
    }
    if (Fault fault = end_heading()) {
      return fault;
    }
  }
  return read_action(line);
}

Fault Reader::read_version(std::string_view line) {
  constexpr std::string_view start = "ttt record ";
  const std::string folded = text::fold(line);
  const std::string version = folded.substr(std::min(start.size(), folded.size()));
  if (!folded.starts_with(start) || !text::is_digits(version) ||
      text::parse_number<int>(version) == 0) {
    return std::string{foreign};
  }
  has_version_ = true;
  if (const auto number = text::parse_number<int>(version); !number || number > format_version) {
    return text::format("its format, {}, is newer than this ttt reads", text::quote(version));
  }
  return std::nullopt;
}

Fault Reader::read_setting(const std::string& word, std::string_view value) {
  if (word == "game") {
    return assign_game(game_, value);
  }
  if (word == "size") {
    return settings_seen_.contains("win") ? "size must come before win"
                                          : assign_rules(terms_.rules, parse_size(value), {});
  }
  if (word == "win") {
    const auto length = text::parse_number<int>(value);
    return length ? assign_rules(terms_.rules, terms_.rules.size(), length)
                  : "win must be a number";
  }
  if (word == "rule") {
    return assign(rule_, rule_words.find(value), "the rule must be " + rule_words.choices());
  }
  if (word == "start") {
    return assign(terms_.start, start_words.find(value), "start must be " + start_words.choices());
  }
  if (word == "rounds" || word == "best-of") {
    terms_.best_of = word == "best-of";
    return terms_.rounds ? "only one of rounds and best-of may be given"
                         : assign_count(terms_.rounds, word, value, Terms::max_rounds);
  }
  if (word == "clock") {
    return assign(terms_.clock, parse_time_control(value),
                  std::string{"the clock must be "} + time_control_form);
  }
  if (word == "think") {
    return assign_count(computer_.think, word, value, ComputerSettings::max_think_ms);
  }
  if (word == "computer") {
    return assign(computer_.level, parse_level(value),
                  std::string{"the level must be "} + level_choices);
  }
  if (word == "seed") {
    return assign(computer_.seed, text::parse_number<std::uint64_t>(value),
                  "seed must be a whole number");
  }
  if (word == "position") {
    position_ = value;
    return std::nullopt;
  }
  if (word == "room") {
    return assign(room_, parse_room_name(value), std::string{room_name_rule});
  }
  const auto name = Name::parse(value);
  return name ? assign(visitor_, std::optional{*name}, "") : name.error();
}

Fault Reader::read_seat(std::string_view value) {
  const text::Split parts = text::split_word(value);
  const auto mark = mark_words.find(parts.word);
  if (!mark || seats_[*mark]) {
    return "there must be one seat x and one seat o";
  }
  const auto seat = parse_seat(parts.rest, *mark);
  if (!seat) {
    return seat.error();
  }
  seats_[*mark] = *seat;
  return std::nullopt;
}

Fault Reader::read_tree(const std::string& word, std::string_view value) {
  if ((tree_bytes_ += word.size() + value.size()) > max_tree_bytes) {
    return "its lines and notes are over 4 MiB";
  }
  if (word == "note") {
    add_note(grow(tree_, line_), value);
    return std::nullopt;
  }
  text::Split parts = text::split_word(value);
  const auto shared = text::parse_number<std::size_t>(parts.word);
  if (!shared || *shared > line_.size()) {
    return "line must be followed by how many moves it shares with the line before";
  }
  for (line_.resize(*shared); !parts.rest.empty();) {
    parts = text::split_word(parts.rest);
    const auto cell = parse_cell_text(parts.word);
    if (!cell || std::ssize(line_) == Rules::max_cells) {
      return text::quote(parts.word) + " is not a cell that can be played; write row,column";
    }
    line_.push_back(*cell);
  }
  grow(tree_, line_);
  return std::nullopt;
}

Fault Reader::end_heading() {
  if (!has_version_) {
    return std::string{foreign};
  }
  const GameRules& game = rules_of(game_);
  for (const std::string word : {"size", "win", "start"}) {
    const bool is_needed = !game.only_size || word == "start";
    if (settings_seen_.contains(word) != is_needed) {
      return is_needed
                 ? text::format("the line that gives the {} is missing", word)
                 : text::format("{} has one board, so no line may give the {}", game.word, word);
    }
  }
  const auto rules = (game.only_size ? Rules::of(game_) : terms_.rules).under(rule_);
  if (!rules) {
    return rules.error();
  }
  terms_.rules = *rules;
  if (!seats_.x || !seats_.o) {
    return text::format("the line for seat {} is missing", seats_.x ? "o" : "x");
  }
  const auto is_remote = [](const Seat& seat) {
    return seat.occupant == Occupant::Login || seat.occupant == Occupant::Nobody;
  };
  if (is_remote(*seats_.x) != room_.has_value() || is_remote(*seats_.o) != room_.has_value() ||
      seats_.x->occupant == Occupant::Nobody) {
    return "a room's seats, and no others, are logins; only seat o can be open";
  }
  const auto opening = settings_seen_.contains("position")
                           ? parse_position_with_turn(position_, terms_.rules)
                           : opening_board(terms_, 1);
  if (!opening) {
    return opening.error();
  }
  if (prune(tree_, *opening) > 0) {
    return "a side line before this is against the rules";
  }
  const Match match = start_match(terms_, {*seats_.x, *seats_.o}, computer_);
  record_ = Record{{starting_from(match, *opening), room_, visitor_, std::move(tree_)}};
  return std::nullopt;
}

Fault Reader::read_action(std::string_view line) {
  Record& record = record_.value();
  const auto action = parse_action(line);
  if (!action) {
    record.is_replaced = text::fold(line) == replaced_word;
    record.closed = record.is_replaced || text::fold(line) == closed_word;
    return record.closed ? Fault{} : action.error();
  }
  if (const auto refusal = check(record.match, *action)) {
    return text::format("{} is against the rules: {}", text::quote(text::trim(line)),
                        cause_of(*refusal));
  }
  append(record, *action);
  return is_over_limit() ? Fault{"the record is over 16 MiB"} : Fault{};
}

Result<Record, std::string> Reader::finish() && {
  if (Fault fault = record_ ? std::nullopt : end_heading()) {
    return *std::move(fault);
  }
  return *std::move(record_);
}

Result<Record, std::string> parse_record(std::string_view bytes, const std::stop_token& stop) {
  return parse_lines(bytes, true, stop);
}

Result<Record, std::string> parse_record_start(std::string_view bytes) {
  return parse_lines(bytes, false, {});
}

}  // namespace ttt::record
