#include "ttt/record/codec.hpp"

#include <algorithm>

#include "model/games/games.hpp"
#include "model/past_match.hpp"
#include "record/versions.hpp"
#include "ttt/model/notation.hpp"
#include "ttt/model/visit.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::record {
namespace {

using namespace std::literals;

constexpr text::Keywords<Occupant, 4> occupant_words{{"person", "computer", "login", "open"}};

const Rules& largest_board() {
  static const Rules largest = *Rules::make({Rules::max_side, Rules::max_side});
  return largest;
}

std::string seat_text(Mark mark, const Seat& seat) {
  std::string text = mark_words[mark] + " " + occupant_words[seat.occupant];
  if (seat.occupant == Occupant::Login) {
    text += " " + std::to_string(static_cast<std::uint32_t>(seat.user));
  }
  return seat.occupant == Occupant::Nobody ? text : text + " " + seat.name.text();
}

// A long record is little else than moves, so these two take care to be quick.

std::string move_text(const Move& move) {
  std::string text = move.by == Mark::X ? "move x " : "move o ";
  for (const int number : {move.cell.row + 1, move.cell.column + 1}) {
    if (number >= 10) {
      text += static_cast<char>('0' + number / 10);
    }
    text += static_cast<char>('0' + number % 10);
    text += ',';
  }
  text.pop_back();
  return text;
}

/// Only exactly what `move_text` writes.
std::optional<Move> parse_written_move(std::string_view line) {
  constexpr std::size_t start = "move x "sv.size();
  const bool by_x = line.starts_with("move x ");
  const std::size_t comma = line.find(',');
  if ((!by_x && !line.starts_with("move o ")) || comma == std::string_view::npos) {
    return std::nullopt;
  }
  const Cell cell{text::parse_number<int>(line.substr(start, comma - start)).value_or(0) - 1,
                  text::parse_number<int>(line.substr(comma + 1)).value_or(0) - 1};
  return largest_board().contains(cell) ? std::optional{Move{by_x ? Mark::X : Mark::O, cell}}
                                        : std::nullopt;
}

Result<Action, std::string> parse_marked_action(const std::string& word, std::string_view rest) {
  const text::Split parts = text::split_word(rest);
  const auto mark = mark_words.find(parts.word);
  if (!mark) {
    return word + " must be followed by x or o";
  }
  if (word == "move") {
    if (const auto cell = parse_cell_text(parts.rest)) {
      return Action{Move{*mark, *cell}};
    }
    return text::quote(parts.rest) + " is not a cell; write row,column";
  }
  if (word == "join") {
    const auto seat = parse_seat(parts.rest, *mark);
    if (seat && seat->occupant == Occupant::Login) {
      return Action{Seating{*mark, *seat}};
    }
    return seat ? "only a login can join"s : seat.error();
  }
  if (!parts.rest.empty()) {
    return "nothing may follow the mark that resigns"s;
  }
  return Action{Resignation{*mark}};
}

}  // namespace

void append(Record& record, const Action& action) {
  advance(record.match, action);
  record.history += to_line(action);
  record.closed = false;
  record.changes_to_unnamed_level |= version_of(action) > format_version;
}

bool goes_on(const Match& match, bool closed) { return can_go_on(match, closed); }

bool goes_on(const Record& record) {
  return goes_on(record.match, record.closed) || (record.heading.room && !record.closed);
}

int version_of(const Record& record) {
  const Terms& terms = record.match.terms;
  const Match& opening = record.heading.opening;
  const bool has_unnamed_level = record.changes_to_unnamed_level ||
                                 (has_computer(opening) && !has_name(opening.computer.level));
  const int side = std::max(terms.rules.rows(), terms.rules.columns());
  return std::max({game_of(terms.rules).record_version,
                   side == 20 ? since::side_of_20 : format_version,
                   terms.best_of ? since::best_of : format_version,
                   has_unnamed_level ? since::unnamed_levels : format_version});
}

int version_of(const Action& action) {
  const auto* change = std::get_if<LevelChange>(&action);
  return change != nullptr && !has_name(change->level) ? since::unnamed_levels : format_version;
}

std::string to_text(const Record& record) {
  const Heading& heading = record.heading;
  const Match& match = heading.opening;
  std::string text;
  const auto line = [&](const std::string& word, const std::string& value) {
    text += word + " " + value + "\n";
  };
  line("ttt record", std::to_string(version_of(record)));
  if (const Rules& rules = match.terms.rules; !game_of(rules).only_size) {
    line("size", to_string(rules.size()));
    line("win", std::to_string(rules.win_length()));
  } else {
    line("game", std::string{game_of(rules).word});
  }
  line("start", start_words[match.terms.start]);
  if (match.terms.rounds) {
    line(match.terms.best_of ? "best-of" : "rounds", std::to_string(*match.terms.rounds));
  }
  line("think", std::to_string(match.computer.think.count()));
  if (has_computer(match)) {
    line("computer", to_string(match.computer.level));
    line("seed", std::to_string(match.computer.seed));
  }
  if (heading.room) {
    line("room", *heading.room);
  }
  if (heading.visitor) {
    line("visitor", heading.visitor->text());
  }
  for (const Mark mark : both_marks) {
    line("seat", seat_text(mark, match.seats[mark]));
  }
  return text + record.history;
}

std::string to_line(const Action& action) {
  std::string line = visit_cases(
      action, [](const Move& it) { return move_text(it); },
      [](Resignation it) { return "resign " + mark_words[it.by]; }, [](Undo) { return "undo"s; },
      [](Redo) { return "redo"s; }, [](NextRound) { return "round"s; },
      [](LevelChange it) { return "level " + to_string(it.level); },
      [](const Seating& it) { return "join " + seat_text(it.mark, it.seat); });
  line += '\n';
  return line;
}

Result<Action, std::string> parse_action(std::string_view line) {
  if (const auto move = parse_written_move(line)) {
    return Action{*move};
  }
  const text::Split parts = text::split_word(line);
  const std::string word = text::fold(parts.word);
  if (word == "move" || word == "resign" || word == "join") {
    return parse_marked_action(word, parts.rest);
  }
  if (word == "level") {
    if (const auto level = parse_level(parts.rest)) {
      return Action{LevelChange{*level}};
    }
    return std::string{"the level must be "} + level_choices;
  }
  if (word != "undo" && word != "redo" && word != "round") {
    return text::quote(parts.word) + " is not a word that can stand here";
  }
  if (!parts.rest.empty()) {
    return "nothing may follow " + word;
  }
  if (word == "round") {
    return Action{NextRound{}};
  }
  return word == "undo" ? Action{Undo{}} : Action{Redo{}};
}

std::string cell_text(Cell cell) { return label(cell, Scheme::Coordinates, largest_board()); }

std::optional<Cell> parse_cell_text(std::string_view text) {
  const auto cell = parse_cell(text, Scheme::Coordinates, largest_board());
  return cell ? std::optional{*cell} : std::nullopt;
}

Result<Seat, std::string> parse_seat(std::string_view text, Mark mark) {
  text::Split parts = text::split_word(text);
  const auto occupant = occupant_words.find(parts.word);
  if (!occupant || (occupant == Occupant::Nobody && !parts.rest.empty())) {
    return "a seat is " + occupant_words.choices() + ", and an open one has no name";
  }
  if (occupant == Occupant::Nobody) {
    return Seat{default_name(mark), Occupant::Nobody};
  }
  std::optional<std::uint32_t> user = 0;
  if (occupant == Occupant::Login) {
    parts = text::split_word(parts.rest);
    user = text::parse_number<std::uint32_t>(parts.word);
  }
  const auto name = Name::parse(parts.rest);
  if (!user || !name) {
    return user ? name.error() : "a login needs its user's number"s;
  }
  return Seat{*name, *occupant, UserId{*user}};
}

std::optional<std::string> parse_room_name(std::string_view typed) {
  constexpr std::size_t max_length = 32;
  const std::string name = text::fold(typed);
  const bool plain =
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
  return plain && !name.empty() && name.size() <= max_length && !name.starts_with('-')
             ? std::optional{name}
             : std::nullopt;
}

}  // namespace ttt::record
