#include "app/commands/commands.hpp"

#include "os/locale.hpp"
#include "ttt/model/position.hpp"
#include "view/wording/wording.hpp"

namespace ttt::app {
namespace {

/// As UTF-8 with plain line endings. Empty if it is longer than any drawn board.
std::optional<std::string> read_standard_input() {
  constexpr std::size_t max_bytes = std::size_t{64} << 10U;
  text::LineSplitter lines;
  std::string text;
  while (const auto line = read_line(lines)) {
    if (line->too_long || text.size() > max_bytes) {
      return std::nullopt;
    }
    text += line->text + "\n";
  }
  return text;
}

/// Commas part the moves too, where they are no part of a cell.
Result<Board, std::string> played(std::string_view list, const Terms& terms, Scheme scheme) {
  std::string words = text::fold(list);
  words.erase(0, words.starts_with("moves:") ? 6 : 0);
  if (scheme != Scheme::Coordinates && words.find(' ') == std::string::npos &&
      words.find(',') != words.rfind(',')) {
    std::ranges::replace(words, ',', ' ');
  }
  Match match = start_match(terms, {{default_name(Mark::X)}, {default_name(Mark::O)}});
  for (text::Split rest = text::split_word(words); !rest.word.empty();
       rest = text::split_word(rest.rest)) {
    const Board board = match.round.board();
    const std::string place = "--moves, move " + std::to_string(board.move_count() + 1) + ": ";
    const std::string_view word = rest.word.substr(0, rest.word.find_last_not_of(',') + 1);
    const auto cell = parse_move(word, scheme, board);
    if (!cell) {
      return place + view::cell_cause(word, cell.error(), scheme, terms.rules);
    }
    const Move move{board.turn(), *cell};
    if (const auto refusal = check(match, move)) {
      return place + view::cause_of(match, {*refusal, *cell}, scheme);
    }
    advance(match, move);
  }
  return match.round.board();
}

}  // namespace

Result<Board, std::string> read_position(const Options& options,
                                         const std::optional<std::string>& diagram) {
  const view::Plan& plan = options.plan;
  const Rules& rules = plan.terms.rules;
  if (plan.terms.start == Start::Alternate) {
    return std::string{"--start cannot alternate in one position; give x or o"};
  }
  if (!diagram) {
    return played(options.text, plan.terms, scheme_for(rules, plan.scheme));
  }
  for (const std::string option : {"--moves", "--size", "--input"}) {
    if (options.given.contains(option)) {
      return option + " does not go with a position, which shows its own board; leave one out";
    }
  }
  const auto written = diagram == "-" ? read_standard_input() : diagram;
  if (!written) {
    return std::string{"the input is too long to be a position; give one board"};
  }
  const bool has_length = plan.win_implied || options.given.contains("--win");
  const auto parse = [&](Mark first) {
    return parse_position_of(rules.game(), os::from_locale(*written),
                             has_length ? std::optional{rules.win_length()} : std::nullopt, first);
  };
  const Mark opener = opening_board(plan.terms, 1).turn();
  auto board = parse(opener);
  if (!board && parse(other(opener))) {
    return board.error() + ", or else give --start " + mark_words[other(opener)];
  }
  return board;
}

}  // namespace ttt::app
