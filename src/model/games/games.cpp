// The table of games, and the rules of those that need only a few lines.

#include "ttt/model/games/games.hpp"

#include <algorithm>

#include "ttt/model/games/renju.hpp"
#include "ttt/model/games/ultimate.hpp"

namespace ttt {
namespace {

void reward_line(BoardState& state, Cell cell) {
  if (completes_line(state, cell, state.turn)) {
    state.winner = state.turn;
  } else if (state.rules.rule() == Rule::Renju) {
    settle_renju(state, cell);
  }
}

void punish_line(BoardState& state, Cell cell) {
  if (completes_line(state, cell, state.turn)) {
    state.winner = other(state.turn);
  }
}

/// A side has at most three marks. Its fourth goes on a free cell, then its oldest vanishes, and
/// only then are lines counted.
void vanish_oldest(BoardState& state, Cell cell) {
  // `recent` holds both sides' three marks, so its last is the mover's oldest.
  if (const std::size_t oldest = state.recent.back(); oldest != 0) {
    state.marks[state.turn].reset(oldest - 1);
  }
  std::shift_right(state.recent.begin(), state.recent.end(), 1);
  state.recent.front() = static_cast<std::uint8_t>(state.rules.index_of(cell) + 1);
  reward_line(state, cell);
}

/// The largest boards that are known to be drawn, for each winning length. So are those that fit
/// inside them, and the same with longer lines.
bool is_drawn_board(const Rules& rules) {
  struct Largest {
    int win_length;
    int shorter_side;
    int longer_side;
  };
  constexpr std::array<Largest, 6> drawn{{{3, 3, 3},
                                          {4, 3, Rules::max_side},
                                          {4, 4, 8},
                                          {4, 5, 5},
                                          {5, 7, 7},
                                          {8, Rules::max_side, Rules::max_side}}};
  return rules.rule() == Rule::Freestyle && std::ranges::any_of(drawn, [&](const Largest& it) {
           return rules.win_length() >= it.win_length &&
                  std::min(rules.rows(), rules.columns()) <= it.shorter_side &&
                  std::max(rules.rows(), rules.columns()) <= it.longer_side;
         });
}

// clang-format off
constexpr auto games = std::to_array<GameRules>({
    {.game = Game::Classic, .word = "classic", .name = "Classic",
     .settle = reward_line, .only_size = std::nullopt,
     .puzzle_lengths = {1, 2, 2, 2, 3, 3, 3, 3}, .is_known_draw = is_drawn_board},
    {.game = Game::Ultimate, .word = "ultimate", .name = "Ultimate",
     .settle = ultimate::close_and_send, .forbids = ultimate::forbids,
     .decided = ultimate::is_in_winning_board, .only_size = BoardSize{9, 9},
     .order_matters = true, .notation = &ultimate::notation,
     .puzzle_lengths = {1, 2, 2, 3, 3, 4, 4, 5}, .cells_to_a_place = 3},
    {.game = Game::Vanishing, .word = "vanishing", .name = "Vanishing",
     .settle = vanish_oldest, .move_limit = 100, .order_matters = true,
     .puzzle_lengths = {1, 2, 2, 3, 4, 4, 5, 6}},
    {.game = Game::Misere, .word = "misere", .name = "Misere",
     .settle = punish_line,
     .puzzle_lengths = {1, 1, 2, 2, 2, 3, 3, 3}, .is_known_draw = [](const Rules&) { return true; }},
});
// clang-format on

}  // namespace

std::span<const GameRules> all_games() { return games; }

const GameRules& rules_of(Game game) { return row_for(game, games); }

const std::vector<NamedGame>& named_games() {
  static const std::vector<NamedGame> named = [] {
    std::vector<NamedGame> all;
    all.reserve(games.size() + 2);
    for (const GameRules& row : games) {
      all.push_back(
          {std::string{row.word}, std::string{row.name}, Rules::of(row.game), row.puzzle_lengths});
    }
    all.push_back({"", "Four in a row", *Rules::make({5, 5}, 4)});
    all.push_back({std::string{gomoku_word}, "Five in a row", *Rules::make({15, 15}, 5),
                   PuzzleLengths{1, 2, 3, 3, 4, 5, 5, 6}});
    return all;
  }();
  return named;
}

const NamedGame* named_game(const Rules& rules) {
  const auto named = std::ranges::find(named_games(), rules.freestyle(), &NamedGame::rules);
  return named != named_games().end() ? &*named : nullptr;
}

std::string game_name(const Rules& rules) {
  const NamedGame* named = named_game(rules);
  const std::string name = named != nullptr ? named->name
                                            : text::format("{} in a row on {}", rules.win_length(),
                                                           to_string(rules.size()));
  return rules.rule() == Rule::Freestyle ? name
                                         : text::format("{} ({})", name, rule_words[rules.rule()]);
}

std::optional<Cell> fading_cell(const Board& board) {
  const auto& recent = board.state().recent;
  const int oldest = recent[5] != 0 ? recent[5] : recent[4];
  return oldest != 0 && !board.is_over() ? std::optional{board.rules().cell_at(oldest - 1)}
                                         : std::nullopt;
}

}  // namespace ttt
