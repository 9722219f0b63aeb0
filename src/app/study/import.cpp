#include "study/import.hpp"

#include <iomanip>
#include <sstream>

#include "study/written.hpp"
#include "ttt/model/diagram.hpp"
#include "ttt/model/exchange/move_list.hpp"
#include "ttt/model/exchange/position_text.hpp"
#include "ttt/model/exchange/written_game.hpp"
#include "ttt/model/position.hpp"
#include "ttt/record/history.hpp"
#include "ttt/record/reader.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::app {
namespace {

constexpr std::string_view too_long_for_a_list =
    "it is too long to be a position or a list of moves; the limit is 64 KiB";

/// Gomocalc shares a game as a link that ends in its moves.
bool is_link(std::string_view text) {
  return text.find("#/") != std::string_view::npos &&
         text::fold(text.substr(0, 64)).starts_with("http");
}

bool gives_length(const MatchRequest& request) {
  return request.win_implied || request.chosen.has(Field::WinLength);
}

ReadGame from_record(const std::string& text, const Reading& reading) {
  const auto record = record::parse_record(text);
  const auto past = record ? record::round_of(*record, reading.round) : record.error();
  if (past && reading.request.chosen.has(Field::Rule) &&
      past->match.terms.rules.is_five_in_a_row()) {
    // The record's moves may end otherwise under that rule, just as those of any other file may.
    return from_file(read_sgf(to_sgf(past->match, past->tree), 1), reading.request);
  }
  return past ? ReadGame{Imported{past->match, reading.request.scheme, "", past->tree}}
              : past.error();
}

/// Plays a list of moves on from where the game stands.
ReadGame with_moves(Imported game, const std::string& list, const MatchRequest& request) {
  Match& match = game.match;
  const Rules rules = match.terms.rules;
  if (const auto written_as = game_written_as(list);
      written_as && is_large(*written_as) && is_large(rules)) {
    game.scheme = menu_scheme(rules, game.scheme);
  }
  const Scheme scheme = scheme_for(rules, game.scheme);
  for (const std::string& word : listed_moves(list, scheme, rules)) {
    const auto cell = parse_listed_move(word, scheme, match.round.board());
    if (!cell && cell.error().kind == CellError::Kind::OffBoard && !gives_rules(request)) {
      return text::format("{}{} is off a board of {}; give the game's with --game or --size",
                          next_place(match), text::quote(word), to_string(rules.size()));
    }
    if (!cell) {
      return next_place(match) + view::cell_cause(word, cell.error(), scheme, rules) +
             (cell.error().written_in ? ", or use --input " + scheme_words[*cell.error().written_in]
                                      : "");
    }
    if (Cause cause = add_move(match, *cell, scheme)) {
      return *std::move(cause);
    }
  }
  return game;
}

ReadGame from_list(const std::string& list, const Reading& reading) {
  const MatchRequest& request = reading.request;
  Rules rules = request.terms.rules;
  const auto written_as =
      reading.guesses_game && !gives_rules(request) ? game_written_as(list) : std::nullopt;
  if (written_as && !(is_large(rules) && is_large(*written_as))) {
    rules = *written_as;
  }
  const Board empty{rules, opening_board(request.terms, 1).turn()};
  ReadGame game = with_moves({match_from(empty), request.scheme}, list, request);
  const auto exact = rules.under(Rule::Standard);
  if (!game && exact && !request.chosen.has(Field::Rule) &&
      with_moves({match_from(Board{*exact, empty.turn()}), request.scheme}, list, request)) {
    return game.error() + ", but the game fits the standard rule; give --rule standard";
  }
  return game;
}

Result<Board, std::string> board_in(const std::string& text, const MatchRequest& request) {
  const Rules& rules = request.terms.rules;
  const bool keeps_game = gives_rules(request) || !game_of(rules).order_matters;
  if (is_ultimate_position(text) || (keeps_game && rules.game() == Game::Ultimate)) {
    const auto board = parse_ultimate_position(text);
    return board || is_ultimate_position(text) ? board : board.error() + "; or give --moves";
  }
  // Rows that are joined by slashes may be followed by the side to move.
  const text::Split words = text::split_word(text);
  const auto turn =
      std::ranges::count(words.word, '/') >= five - 1 ? mark_words.find(words.rest) : std::nullopt;
  const std::string_view rows = turn ? words.word : text;
  const auto parse = [&](Mark first) {
    return parse_position(rows,
                          {keeps_game ? rules.game() : Game::Classic,
                           gives_length(request) ? std::optional{rules.win_length()} : std::nullopt,
                           rules.rule(), first, turn});
  };
  const Mark opener = opening_board(request.terms, 1).turn();
  auto board = parse(opener);
  if (!board && parse(other(opener))) {
    return text::format("{}, or else give --start {}", board.error(), mark_words[other(opener)]);
  }
  return board;
}

ReadGame from_diagram(const std::string& text, const MatchRequest& request) {
  const bool asks_ultimate = request.terms.rules.game() == Game::Ultimate;
  const auto grid =
      asks_ultimate || !gives_rules(request)
          ? ultimate_grid_as_position(text, opening_board(request.terms, 1).turn(), asks_ultimate)
          : std::nullopt;
  const auto board = grid ? parse_ultimate_position(*grid) : board_in(text, request);
  if (!board) {
    return board.error();
  }
  Imported game{match_from(*board), request.scheme};
  if (grid && grid->ends_with('-')) {
    game.remark =
        "The grid does not say which board to play, so any open one will do. To give it, put its "
        "number in place of the last - in: ttt study " +
        text::shell_word(*grid);
  } else if (is_large(board->rules()) && text::fold(text).find("a b c") != std::string::npos) {
    game.scheme = menu_scheme(board->rules(), game.scheme);
  }
  return game;
}

/// A text that brings its own rules must agree with any that the options ask for.
ReadGame if_as_asked(ReadGame game, const MatchRequest& request) {
  const Rules& asked = request.terms.rules;
  const Rules& found = game ? game->match.terms.rules : asked;
  if ((request.chosen.has(Field::Game) && found.game() != asked.game()) ||
      (request.chosen.has(Field::Size) && found.size() != asked.size()) ||
      (gives_length(request) && found.win_length() != asked.win_length())) {
    return text::format("the game is {}, which the options contradict; leave them out",
                        game_name(found));
  }
  return game;
}

/// This is how the study board shares such a game, and how `ttt replay` prints it.
ReadGame from_position_and_list(std::string position, const std::string& list,
                                const Reading& reading) {
  constexpr std::string_view lead = "position:";
  position.erase(0, position.starts_with(lead) ? lead.size() : 0);
  const ReadGame start = read_game(std::string{text::trim(position)}, reading);
  return start ? with_moves(*start, list, reading.request) : start;
}

/// Its words are read as options and as text, so it can open no file and run nothing.
ReadGame from_command(std::string line, const MatchRequest& request) {
  std::ranges::replace(line, '"', '\'');
  std::istringstream stream{line};
  std::vector<std::string> words;
  for (std::string word; stream >> std::quoted(word, '\'');) {
    words.push_back(word);
  }
  const auto arguments = parse_arguments({words.begin() + 1, words.end()});
  const auto command = arguments ? read_options(*arguments) : arguments.error();
  if (!command) {
    return command.error();
  }
  const Reading own{command->settings.request, command->round.value_or(1)};
  const ReadGame game = arguments->operand && command->task == Task::Study
                            ? read_game(*arguments->operand, own)
                            : read_moves(command->moves.value_or(""), own);
  return game && request.scheme ? Imported{game->match, request.scheme, game->remark, game->tree}
                                : game;
}

}  // namespace

bool is_record(std::string_view text) {
  return text::fold(text.substr(0, 64)).starts_with("ttt record");
}

Result<Imported, std::string> read_moves(const std::string& text, const Reading& reading) {
  const MatchRequest& request = reading.request;
  if (is_record(text)) {
    return if_as_asked(from_record(text, reading), request);
  }
  if (is_sgf(text) && !is_psq(text)) {
    return if_as_asked(from_file(read_sgf(text, reading.round), request), request);
  }
  if (reading.round > 1) {
    return text::format("there is no round {}; this is a single one", reading.round);
  }
  if (is_psq(text)) {
    return if_as_asked(from_file(read_psq(text), request), request);
  }
  return text::trim(text).size() > max_diagram_bytes
             ? std::string{too_long_for_a_list}
             : from_list(is_link(text) ? text.substr(text.find("#/") + 2) : text, reading);
}

Result<Imported, std::string> read_game(const std::string& text, const Reading& reading) {
  const MatchRequest& request = reading.request;
  if (is_sgf(text) || is_psq(text) || is_record(text) || is_link(text)) {
    return read_moves(text, reading);
  }
  if (text.size() > max_diagram_bytes) {
    const std::string trimmed{text::trim(text)};
    return trimmed.size() > max_diagram_bytes ? std::string{too_long_for_a_list}
                                              : read_game(trimmed, reading);
  }
  const std::string folded = text::fold(text);
  if (folded.starts_with("ttt study")) {
    return from_command(folded, request);
  }
  if (const std::size_t list = folded.find(" moves:"); list != std::string::npos) {
    return from_position_and_list(folded.substr(0, list), folded.substr(list), reading);
  }
  const ReadGame position = from_diagram(text, request);
  if (position && request.chosen.has(Field::Size)) {
    return std::string{
        "--size does not go with a position, which shows its own board; leave one out"};
  }
  if (position || folded.empty()) {
    return if_as_asked(position, request);
  }
  // Where it is neither, the error is for what it looks like.
  const bool is_list =
      folded.find_first_of("/|") == std::string::npos &&
      (game_written_as(text) || folded.starts_with("moves:") ||
       (text::is_digits(folded.substr(0, 1)) && folded.find_first_of("xo") == std::string::npos));
  const ReadGame list = read_moves(text, reading);
  return list || is_list ? list : position;
}

}  // namespace ttt::app
