#include "app/study/import.hpp"

#include <iomanip>
#include <sstream>

#include "model/exchange/move_list.hpp"
#include "model/exchange/position_text.hpp"
#include "model/exchange/written_game.hpp"
#include "record/history.hpp"
#include "ttt/model/position.hpp"
#include "ttt/record/reader.hpp"
#include "view/wording/wording.hpp"

namespace ttt::app {
namespace {

using Imported = Result<Match, std::string>;

bool gives_rules(const Options& options) {
  return std::ranges::any_of(std::array{"--game", "--size", "--win"},
                             [&](const char* it) { return options.given.contains(it); });
}

Match match_from(const Board& opening, const PerMark<std::string>& names = {}) {
  const auto seat = [&](Mark mark) {
    const auto name = Name::parse(names[mark]);
    return Seat{name ? *name : default_name(mark)};
  };
  Match match = start_match({opening.rules(), opening.turn() == Mark::X ? Start::X : Start::O},
                            {seat(Mark::X), seat(Mark::O)});
  match.round = Round{opening};
  return match;
}

std::string next_place(const Match& match) {
  return "move " + std::to_string(match.round.moves().size() + 1) + ": ";
}

/// Returns the cause and the place if the move cannot be played.
Cause add_move(Match& match, Cell cell, Scheme scheme) {
  const Move move{match.round.board().turn(), cell};
  if (const auto refusal = check(match, move)) {
    return next_place(match) + view::cause_of(match, {*refusal, cell}, scheme);
  }
  advance(match, move);
  return std::nullopt;
}

Imported from_file(const Result<WrittenGame, std::string>& written, Options& options) {
  if (!written) {
    return written.error();
  }
  Match match = match_from(written->opening, written->names);
  options.plan.scheme = view::menu_scheme(match.terms.rules, options.plan.scheme);
  for (const Cell cell : written->moves) {
    if (Cause cause = add_move(match, cell, *options.plan.scheme)) {
      return *std::move(cause);
    }
  }
  return match;
}

Imported from_record(const std::string& text, int number) {
  const auto record = record::parse_record(text);
  const auto past = record ? record::round_of(*record, number) : record.error();
  return past ? Imported{past->match} : past.error();
}

Imported from_list(const std::string& list, Options& options) {
  Plan& plan = options.plan;
  Rules rules = plan.terms.rules;
  const auto written_as = game_written_as(list);
  if (written_as && !gives_rules(options) && options.task != Task::Play &&
      !(is_large(rules) && is_large(*written_as))) {
    rules = *written_as;
  }
  if (written_as && is_large(*written_as) && is_large(rules)) {
    plan.scheme = view::menu_scheme(rules, plan.scheme);
  }
  const Scheme scheme = scheme_for(rules, plan.scheme);
  Match match = match_from(Board{rules, opening_board(plan.terms, 1).turn()});
  for (const std::string& word : listed_moves(list, scheme, rules)) {
    const auto cell = parse_listed_move(word, scheme, match.round.board());
    if (!cell && cell.error().kind == CellError::Kind::OffBoard && !gives_rules(options)) {
      return next_place(match) + text::quote(word) + " is off a board of " +
             to_string(rules.size()) + "; give the game's with --game or --size";
    }
    if (!cell) {
      return next_place(match) + view::cell_cause(word, cell.error(), scheme, rules);
    }
    if (Cause cause = add_move(match, *cell, scheme)) {
      return *std::move(cause);
    }
  }
  return match;
}

Result<Board, std::string> from_diagram(const std::string& text, const Options& options) {
  const Plan& plan = options.plan;
  const Rules& rules = plan.terms.rules;
  const bool keeps_game = gives_rules(options) || !game_of(rules).order_matters;
  if (is_ultimate_position(text) || (keeps_game && rules.game() == Game::Ultimate)) {
    const auto board = parse_ultimate_position(text);
    return board || is_ultimate_position(text) ? board : board.error() + "; or give --moves";
  }
  const bool has_length = plan.win_implied || options.given.contains("--win");
  const auto parse = [&](Mark first) {
    return parse_position_of(keeps_game ? rules.game() : Game::Classic, text,
                             has_length ? std::optional{rules.win_length()} : std::nullopt, first);
  };
  const Mark opener = opening_board(plan.terms, 1).turn();
  auto board = parse(opener);
  if (!board && parse(other(opener))) {
    return board.error() + ", or else give --start " + mark_words[other(opener)];
  }
  return board;
}

/// A text that brings its own rules must agree with any that the options ask for.
Imported if_as_asked(Imported match, const Options& options) {
  const Rules& asked = options.plan.terms.rules;
  const Rules& found = match ? match->terms.rules : asked;
  const bool asks_length = options.plan.win_implied || options.given.contains("--win");
  if ((options.given.contains("--game") && found.game() != asked.game()) ||
      (options.given.contains("--size") && found.size() != asked.size()) ||
      (asks_length && found.win_length() != asked.win_length())) {
    return "the game is " + game_name(found) + ", which the options contradict; leave them out";
  }
  return match;
}

bool has_own_format(const std::string& text) {
  return is_sgf(text) || is_psq(text) || is_record(text);
}

/// Its words are read as flags and as text, so it can open no file and run nothing.
Imported from_command(std::string line, Options& options) {
  std::ranges::replace(line, '"', '\'');
  std::istringstream stream{line};
  std::vector<std::string> words;
  for (std::string word; stream >> std::quoted(word, '\'');) {
    words.push_back(word);
  }
  const auto arguments = parse_arguments({words.begin() + 1, words.end()});
  const auto flags = arguments ? read_flags(*arguments) : arguments.error();
  if (!flags) {
    return flags.error();
  }
  Options own = *flags;
  auto match = arguments->operand && arguments->task == Task::Study
                   ? read_game(*arguments->operand, own)
                   : read_moves(own.text, own);
  options.plan.scheme = options.plan.scheme ? options.plan.scheme : own.plan.scheme;
  return match;
}

}  // namespace

bool is_record(std::string_view text) {
  return text::fold(text.substr(0, 64)).starts_with("ttt record");
}

Result<Match, std::string> read_moves(const std::string& text, Options& options) {
  const int number = options.round.value_or(1);
  if (is_sgf(text)) {
    return if_as_asked(from_file(read_sgf(text, number), options), options);
  }
  if (is_record(text)) {
    return if_as_asked(from_record(text, number), options);
  }
  if (number > 1) {
    return "there is no round " + std::to_string(number) + "; this is a single one";
  }
  return is_psq(text) ? if_as_asked(from_file(read_psq(text), options), options)
                      : from_list(text, options);
}

Result<Match, std::string> read_game(const std::string& text, Options& options) {
  const std::string folded = text::fold(text);
  if (folded.starts_with("ttt study")) {
    return from_command(folded, options);
  }
  if (has_own_format(text)) {
    return read_moves(text, options);
  }
  const auto board = from_diagram(text, options);
  if (board && options.given.contains("--size")) {
    return std::string{
        "--size does not go with a position, which shows its own board; leave one out"};
  }
  if (board) {
    const bool has_letters = is_large(board->rules()) && folded.find("a b c") != std::string::npos;
    options.plan.scheme =
        has_letters ? view::menu_scheme(board->rules(), options.plan.scheme) : options.plan.scheme;
    return if_as_asked(match_from(*board), options);
  }
  // Where it is neither, the error is for what it looks like.
  const bool is_list =
      folded.find_first_of("/|") == std::string::npos &&
      (game_written_as(text) || folded.starts_with("moves:") ||
       (text::is_digits(folded.substr(0, 1)) && folded.find_first_of("xo") == std::string::npos));
  auto match = folded.empty() ? board.error() : read_moves(text, options);
  return match || is_list ? match : board.error();
}

}  // namespace ttt::app
