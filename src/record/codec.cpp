#include "ttt/record/codec.hpp"

#include "ttt/model/exchange/position_text.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/model/notation.hpp"
#include "ttt/model/one_of.hpp"
#include "ttt/model/past_match.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::record {
namespace {

using namespace std::literals;

constexpr text::Keywords<Occupant, 4> occupant_words{{"person", "computer", "login", "open"}};

constexpr text::Keywords<Help, 4> help_words{{"moves", "hint", "warning", "undo"}};

constexpr text::Keywords<Ending, 5> ending_words{
    {"resign", "timeout", "draw", "claim", "claim-draw"}};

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

/// A `line` starts with how many moves it shares with the one before, so no move is written twice.
void write_tree(const MoveTree& tree, int depth, std::string& text) {
  for (std::string_view rest = tree.note; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    text += text::format("\nnote {}", rest.substr(0, rest.find('\n')));
  }
  bool goes_on = depth > 0 && tree.note.empty();
  for (const MoveTree& next : tree.next) {
    text += std::exchange(goes_on, false) ? " " : text::format("\nline {} ", depth);
    write_tree(next, depth + 1, text += cell_text(next.move));
  }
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
  if (word == "time") {
    // The unit shows that the number is whole. One that a power cut had shortened would lose on
    // time.
    const auto [number, unit] = text::split_word(parts.rest);
    if (const auto left = text::parse_number<int>(number); left && text::fold(unit) == "ms") {
      return Action{ClockReading{*mark, Millis{*left}}};
    }
    return "a time is a whole number and then ms"s;
  }
  if (!parts.rest.empty()) {
    return text::format("nothing may follow {} and its mark", word);
  }
  return Action{EarlyEnd{*mark, ending_words.find(word).value()}};
}

}  // namespace

void append(Record& record, const Action& action) {
  advance(record.match, action);
  record.history += to_line(action);
  record.closed = record.is_replaced = false;
}

void give_round(Record& record, const Round& round) {
  record.match = record.heading.opening = starting_from(record.heading.opening, round.opening());
  if (!round.steps().empty()) {
    append(record, Help::GivenMoves);
  }
  for (const Step& step : round.steps()) {
    append(record, step.cell ? Action{Move{step.by, *step.cell}} : EarlyEnd{step.by, step.ending});
  }
}

bool follows_another(const Heading& heading) {
  return heading.room && has_both_players(heading.opening);
}

bool goes_on(const Record& record) {
  if (record.closed && follows_another(record.heading) && !has_begun(record.match)) {
    return false;
  }
  return can_go_on(record.match, record.closed) || (record.heading.room && !record.closed);
}

std::string to_text(const Record& record) {
  const Heading& heading = record.heading;
  const Match& match = heading.opening;
  std::string text;
  const auto line = [&](const std::string& word, const std::string& value) {
    text += text::format("{} {}\n", word, value);
  };
  line("ttt record", std::to_string(format_version));
  if (const Rules& rules = match.terms.rules; !game_of(rules).only_size) {
    line("size", to_string(rules.size()));
    line("win", std::to_string(rules.win_length()));
    if (rules.rule() != Rule::Freestyle) {
      line("rule", rule_words[rules.rule()]);
    }
  } else {
    line("game", std::string{game_of(rules).word});
  }
  line("start", start_words[match.terms.start]);
  if (match.round.opening().move_count() > 0) {
    line("position", position_with_turn(match.round.opening()));
  }
  if (match.terms.rounds) {
    line(match.terms.best_of ? "best-of" : "rounds", std::to_string(*match.terms.rounds));
  }
  if (match.terms.clock) {
    line("clock", to_string(*match.terms.clock));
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
  text.pop_back();
  write_tree(heading.tree, 0, text);
  return text + "\n" + record.history;
}

std::string to_line(const Action& action) {
  std::string line = visit_cases(
      action, [](const Move& it) { return move_text(it); },
      [](EarlyEnd it) { return ending_words[it.ending] + " " + mark_words[it.by]; },
      [](ClockReading it) {
        return text::format("time {} {} ms", mark_words[it.mark], it.left.count());
      },
      [](Undo) { return "undo"s; }, [](Redo) { return "redo"s; },
      [](NextRound) { return "round"s; },
      [](LevelChange it) { return "level " + to_string(it.level); },
      [](Help help) { return "help " + help_words[help]; },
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
  if (word == "move" || word == "time" || word == "join" || ending_words.find(word)) {
    return parse_marked_action(word, parts.rest);
  }
  if (word == "level") {
    if (const auto level = parse_level(parts.rest)) {
      return Action{LevelChange{*level}};
    }
    return std::string{"the level must be "} + level_choices;
  }
  if (word == "help") {
    if (const auto help = help_words.find(parts.rest)) {
      return Action{*help};
    }
    return "help must be followed by " + help_words.choices();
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
    return text::format("a seat is {}, and an open one has no name", occupant_words.choices());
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
