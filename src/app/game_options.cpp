#include "app/game_options.hpp"

#include <unistd.h>

#include <array>
#include <tuple>

#include "model/games/games.hpp"
#include "ttt/app/options.hpp"
#include "ttt/controller/controller.hpp"
#include "ttt/model/position.hpp"
#include "ttt/text/line_splitter.hpp"
#include "view/wording/wording.hpp"

namespace ttt::app {
namespace {

bool is_gomoku(const OptionReader& reader) {
  return reader.has("--game") && text::fold(reader.all("--game").back()) == "gomoku";
}

Game read_game(OptionReader& reader) {
  const auto game = reader.read(
      "--game", "classic, ultimate, misere, vanishing or gomoku", [&](const std::string& it) {
        std::string word = text::fold(os::from_locale(it));
        word = word == "misère" || word == "misÈre" || word == "mise\u0300re" ? "misere" : word;
        const auto named = std::ranges::find(named_games(), word, &NamedGame::word);
        return named != named_games().end() && !word.empty() ? std::optional{named->rules.game()}
                                                             : std::nullopt;
      });
  return game.value_or(Game::Classic);
}

std::optional<int> read_win_length(OptionReader& reader) {
  const auto length = reader.number("--win", Rules::min_win_length, Rules::max_side);
  if (!is_gomoku(reader)) {
    return length;
  }
  if (length.value_or(5) != 5) {
    reader.complain("--win does not go with gomoku, which is five in a row; leave --game out");
  }
  return 5;
}

Rules read_rules(OptionReader& reader) {
  if (const Game game = read_game(reader); game != Game::Classic) {
    for (const std::string option : {"--size", "--win"}) {
      if (reader.has(option)) {
        reader.complain(option + " does not go with " + std::string{rules_of(game).word} +
                        ", which has one board and one goal; leave it out");
      }
    }
    return Rules::of(game);
  }
  const auto size = reader.read("--size", "N or ROWSxCOLS, such as 5 or 5x7", parse_size);
  const BoardSize usual = is_gomoku(reader) ? BoardSize{15, 15} : BoardSize{};
  return reader.accept(Rules::make(size.value_or(usual), read_win_length(reader)))
      .value_or(Rules{});
}

/// As UTF-8 with plain line endings. Empty if it is longer than any drawn board.
std::optional<std::string> read_standard_input() {
  constexpr std::size_t max_bytes = std::size_t{64} << 10U;
  text::LineSplitter lines;
  std::array<char, 4096> buffer{};
  std::size_t total = 0;
  for (ssize_t count = 0; (count = read(STDIN_FILENO, buffer.data(), buffer.size())) > 0;) {
    lines.feed({buffer.data(), static_cast<std::size_t>(count)});
    if ((total += static_cast<std::size_t>(count)) > max_bytes) {
      return std::nullopt;
    }
  }
  lines.finish();
  std::string text;
  while (const auto line = lines.take()) {
    if (line->too_long) {
      return std::nullopt;
    }
    text += line->text + "\n";
  }
  return text;
}

Board diagram_given(OptionReader& reader, const std::string& given, Mark opener) {
  const auto written = given == "-" ? read_standard_input() : given;
  if (!written) {
    reader.complain("the input is too long to be a position; give one board");
    return {};
  }
  const auto parse = [&, game = read_game(reader), length = read_win_length(reader)](Mark first) {
    return parse_position_of(game, os::from_locale(*written), length, first);
  };
  const auto board = parse(opener);
  if (!board && parse(other(opener))) {
    reader.complain(board.error() + ", or else give --start " + mark_words[other(opener)]);
  }
  return reader.accept(board).value_or(Board{});
}

/// Commas part the moves too, where they are no part of a cell.
Result<Board, std::string> played(std::string_view list, const Terms& terms, Scheme scheme) {
  std::string words = text::fold(list);
  words.erase(0, words.starts_with("moves:") ? 6 : 0);
  if (scheme != Scheme::Coordinates && words.find(' ') == std::string::npos &&
      words.find(',') != words.rfind(',')) {
    std::ranges::replace(words, ',', ' ');
  }
  State state = begin(start_match(terms, {{default_name(Mark::X)}, {default_name(Mark::O)}}));
  for (text::Split rest = text::split_word(words); !rest.word.empty();
       rest = text::split_word(rest.rest)) {
    const Board board = state.match.round.board();
    const std::string place = "--moves, move " + std::to_string(board.move_count() + 1) + ": ";
    const std::string_view word = rest.word.substr(0, rest.word.find_last_not_of(',') + 1);
    const auto cell = parse_move(word, scheme, board);
    if (!cell) {
      return place + view::cell_cause(word, cell.error(), scheme, terms.rules);
    }
    const Move move{board.turn(), *cell};
    if (const auto refusal = check(state.match, move)) {
      return place + view::cause_of(view::names_of(state.match), state, {*refusal, *cell}, scheme);
    }
    advance(state.match, move);
  }
  return state.match.round.board();
}

}  // namespace

void read_terms(OptionReader& reader, view::Plan& plan) {
  const bool best_of = reader.has("--best-of");
  if (best_of && reader.has("--rounds")) {
    reader.complain("--rounds and --best-of contradict each other; give one of them");
  }
  plan.terms = {
      .rules = read_rules(reader),
      .start = reader.word("--start", start_words).value_or(best_of ? Start::Alternate : Start::X),
      .rounds = reader.number(best_of ? "--best-of" : "--rounds", 1, Terms::max_rounds),
      .best_of = best_of};
  plan.start_chosen = reader.has("--start");
  plan.scheme = reader.read("--input", scheme_words.choices(), [](const std::string& it) {
    return text::fold(it) == "coords" ? Scheme::Coordinates : scheme_words.find(it);
  });
  if (is_gomoku(reader) && !plan.scheme) {
    plan.scheme = Scheme::Letter;
  }
  if (const auto misfit = scheme_misfit(plan.scheme, plan.terms.rules)) {
    reader.complain(*misfit);
  }
}

Board read_position(OptionReader& reader, const std::optional<std::string>& operand,
                    const view::Plan& plan) {
  const Mark opener = reader.word("--start", mark_words).value_or(Mark::X);
  if (!operand) {
    const Scheme scheme = scheme_for(plan.terms.rules, plan.scheme);
    return reader.accept(played(os::from_locale(reader.all("--moves").back()), plan.terms, scheme))
        .value_or(Board{});
  }
  for (const std::string option : {"--moves", "--size", "--input"}) {
    if (reader.has(option)) {
      reader.complain(option +
                      " does not go with a position, which shows its own board; leave one out");
    }
  }
  if (read_game(reader) != Game::Classic) {
    std::ignore = read_rules(reader);
  }
  return diagram_given(reader, *operand, opener);
}

}  // namespace ttt::app
