// A principal variation search. It prunes boldly, but a node that has left out a move never says
// "lost". So that score has seen all defences, and only estimates are selective.

#include "mnk/gomoku/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <utility>

#include "mnk/gomoku/history.hpp"
#include "mnk/gomoku/move_picker.hpp"

namespace ttt::engine::gomoku {
namespace {

/// A win scores this plus the squares still free at its end. So a sooner one is better, and a score
/// means the same wherever in the tree it is read.
constexpr int won = 20'000;
constexpr int unbounded = won + Rules::max_cells + 1;
constexpr int all_but_won = won / 2;  ///< Every likely defence loses, and the rest are untried.
constexpr int max_estimate = won / 4;

constexpr int max_iterations = 80;
constexpr int iterations_after_proof = 2;  ///< To find a shorter win, or a longer defence.

constexpr bool is_won(int score) { return score >= won; }
constexpr bool is_lost(int score) { return score <= -won; }
constexpr bool is_estimate(int score) { return -max_estimate <= score && score <= max_estimate; }

struct Window {
  int alpha = -unbounded;
  int beta = unbounded;

  [[nodiscard]] Window flipped() const { return {-beta, -alpha}; }
  [[nodiscard]] Window narrowed() const { return {alpha, alpha + 1}; }
  [[nodiscard]] bool is_narrow() const { return beta == alpha + 1; }
};

struct Node {
  Mark mover;
  int depth;
  Window window;
  std::optional<Square> last;  ///< The other side's move. Nothing after a pass.
  std::optional<Square> own_last;
  bool is_root = false;
  bool expects_cut = false;  ///< That its first move will refute the last.

  [[nodiscard]] Node child(std::optional<Square> move, int depth_left, Window bounds) const {
    const bool cuts = bounds.is_narrow() && !expects_cut;
    return {other(mover), depth_left, bounds.flipped(), move, last, false, cuts};
  }
};

/// How far the search of one node's moves has got.
struct Progress {
  int best = -unbounded;
  std::optional<Square> best_move;
  int tried = 0;
  SquareSet searched;
};

/// A proof holds at any depth.
bool settles(const Entry& entry, const Node& node) {
  const bool is_deep_enough = entry.depth >= node.depth && node.window.is_narrow();
  const bool is_floor = entry.bound == Bound::Lower || entry.bound == Bound::Exact;
  const bool is_ceiling = entry.bound == Bound::Upper || entry.bound == Bound::Exact;
  return (is_floor &&
          (is_won(entry.score) || (is_deep_enough && entry.score >= node.window.beta))) ||
         (is_ceiling &&
          (is_lost(entry.score) || (is_deep_enough && entry.score <= node.window.alpha)));
}

/// The table's score comes from a search, so where it bounds the estimate it is the better guess.
int corrected(int estimate, const Entry& entry) {
  const Bound useless = entry.score > estimate ? Bound::Upper : Bound::Lower;
  return entry.bound == Bound::None || entry.bound == useless || is_won(std::abs(entry.score))
             ? estimate
             : entry.score;
}

/// Four times the binary logarithm, near enough.
constexpr int quarter_doublings(int count) {
  const auto number = static_cast<unsigned>(count);
  const auto whole = static_cast<unsigned>(std::bit_width(number)) - 1;
  return static_cast<int>(4 * whole + (4 * number >> whole) - 4);
}

class Searcher {
 public:
  Searcher(const BoardState& state, Transpositions& table, Budget& budget, const Settings& settings)
      : board_{state}, mover_{state.turn}, table_{table}, budget_{budget}, settings_{settings} {}

  Result run(const std::vector<Square>& candidates);

 private:
  void list_root_moves(const std::vector<Square>& candidates);
  void deepen();
  std::vector<Square> expected_line();
  int aspire(int depth);
  void note_at_root(Square square, int score, Window window);

  int search(Node node);
  int horizon(const Node& node, int score);
  std::optional<int> shortcut(const Node& node, int score);
  Progress search_moves(Node node, const Opinion& opinion, std::optional<Square> favourite,
                        const std::optional<Defences>& forced);
  void search_set(Node& node, const Opinion& opinion, const SquareSet& squares, int cost,
                  Progress& progress);
  void try_move(Node& node, Square square, int cost, int reduction, Progress& progress);
  int score_after(const Node& node, Square square, int depth, Window window);

  [[nodiscard]] std::optional<Square> move_in(const Entry& entry) const;
  [[nodiscard]] int policy(const Node& node, const Features& taste, Square square) const;
  [[nodiscard]] int win_in(int plies) const { return won + board_.free_count() - plies; }
  [[nodiscard]] int plies_to(int score) const {
    return won + board_.free_count() - std::abs(score);
  }
  [[nodiscard]] int estimate(const Opinion& opinion) const {
    return std::clamp(network_.score(opinion), -max_estimate, max_estimate);
  }
  [[nodiscard]] const Margins& margins() const { return settings_.margins; }

  PatternBoard board_;
  const Network& network_ = board_.network();
  Mark mover_;
  Transpositions& table_;
  Budget& budget_;
  Settings settings_;
  History history_;
  SquareSet root_squares_;
  Result result_;
};

Result Searcher::run(const std::vector<Square>& candidates) {
  list_root_moves(candidates);
  const int free_count = board_.free_count();
  budget_.attempt(Budget::unlimited, [&] {
    deepen();
    return true;
  });
  while (board_.free_count() < free_count) {  // The time may have run out deep in the tree.
    board_.undo();
  }
  // A move may have been refuted just before the time ran out.
  std::ranges::stable_sort(result_.moves, std::greater{}, [](const RootMove& move) {
    return move.wins_in_plies ? 2 * unbounded - *move.wins_in_plies
                              : move.loses_in_plies.value_or(unbounded);
  });
  result_.line = expected_line();
  return result_;
}

/// It leaves the line on the board.
std::vector<Square> Searcher::expected_line() {
  std::vector<Square> line;
  std::optional<Square> next = result_.moves.front().square;
  for (Mark mover = mover_; next && !board_.is_forbidden(*next, mover); mover = other(mover)) {
    line.push_back(*next);
    if (board_.threat(*next, mover) == Threat::Five) {
      break;
    }
    board_.place(*next, mover);
    if (const auto win = evident_win(board_, other(mover))) {
      next = win->first;
    } else if (board_.count(mover, Threat::Five) > 0) {
      next = board_.find(mover, Threat::Five);
    } else {
      next = move_in(table_.find(board_.hash(other(mover))));
    }
  }
  return line;
}

std::optional<Square> Searcher::move_in(const Entry& entry) const {
  const bool is_free = entry.move != 0 && board_.free_squares().contains(entry.move - 1U);
  return is_free ? std::optional{static_cast<Square>(entry.move - 1)} : std::nullopt;
}

void Searcher::list_root_moves(const std::vector<Square>& candidates) {
  const bool completes_line = board_.count(mover_, Threat::Five) > 0;
  const auto forced = completes_line ? std::nullopt : defences(board_, mover_);
  int tie_break = History::range / 16;
  for (const Square square : candidates) {
    RootMove& move = result_.moves.emplace_back(RootMove{square});
    history_.set_merit(mover_, square, tie_break--);
    if (board_.threat(square, mover_) == Threat::Five) {
      move.wins_in_plies = 1;
    } else if (board_.is_forbidden(square, mover_)) {
      move.loses_in_plies = 1;
    } else if (forced && !forced->squares.contains(square)) {
      move.loses_in_plies = forced->plies_otherwise;
    } else {
      root_squares_.insert(square);
    }
  }
  const Features liked = network_.taste(board_.opinion(mover_), mover_);
  std::ranges::stable_sort(result_.moves, std::greater{}, [&](const RootMove& move) {
    return std::pair{root_squares_.contains(move.square),
                     network_.policy(liked, board_.sight(move.square))};
  });
}

void Searcher::deepen() {
  if (board_.count(mover_, Threat::Five) > 0 || root_squares_.empty()) {
    result_.score = board_.count(mover_, Threat::Five) > 0 ? win_in(1) : -won;
    return;
  }
  if (const auto win = win_by_fours(board_, mover_, budget_);
      win && root_squares_.contains(win->first)) {
    note_at_root(win->first, win_in(win->plies), {});
  }
  int last = std::min({settings_.max_plies, max_iterations, 2 * board_.free_count()});
  for (int plies = 1; plies <= last; ++plies) {
    result_.score = aspire(plies * one_ply);
    result_.plies = plies;
    if (is_won(std::abs(result_.score))) {
      last = std::min(last, plies + iterations_after_proof);
    }
    const auto is_unrefuted = [](const RootMove& move) { return !move.loses_in_plies; };
    if (settings_.stops_when_forced && std::ranges::count_if(result_.moves, is_unrefuted) == 1) {
      return;
    }
  }
}

/// Most iterations end close to the last one's score, and a narrow window prunes more.
int Searcher::aspire(int depth) {
  int width = margins().aspiration;
  Window window;
  if (depth > 3 * one_ply && is_estimate(result_.score)) {
    window = {result_.score - width, result_.score + width};
  }
  while (true) {
    const Node root{.mover = mover_, .depth = depth, .window = window, .is_root = true};
    const Square favourite = result_.moves.front().square;
    const int score = search_moves(root, board_.opinion(mover_), favourite, std::nullopt).best;
    width *= 2;
    if (score <= window.alpha) {
      window.alpha = std::max(score - width, -unbounded);
    } else if (score >= window.beta) {
      window.beta = std::min(score + width, unbounded);
    } else {
      return score;
    }
  }
}

void Searcher::note_at_root(Square square, int score, Window window) {
  const auto move = std::ranges::find(result_.moves, square, &RootMove::square);
  if (is_won(score) && score > window.alpha) {
    move->wins_in_plies = std::min(plies_to(score), move->wins_in_plies.value_or(unbounded));
  } else if (is_lost(score) && score < window.beta) {
    move->loses_in_plies = plies_to(score);
  }
  if (score > window.alpha) {
    std::rotate(result_.moves.begin(), move, move + 1);
  }
}

int Searcher::search(Node node) {
  budget_.tick();
  if (const auto win = evident_win(board_, node.mover)) {
    return win_in(win->plies);
  }
  if (const int fives = board_.count(other(node.mover), Threat::Five); fives > 0) {
    const Square block = board_.find(other(node.mover), Threat::Five);
    return fives > 1 || board_.is_forbidden(block, node.mover)
               ? -win_in(2)
               : score_after(node, block, node.depth, node.window);
  }
  if (board_.free_count() == 0) {
    return 0;
  }
  if (node.depth <= 0) {
    return horizon(node, estimate(board_.opinion(node.mover)));
  }
  const std::uint64_t hash = board_.hash(node.mover);
  const Entry known = table_.find(hash);
  if (settles(known, node)) {
    return known.score;
  }
  const Opinion opinion = board_.opinion(node.mover);
  if (const auto score = shortcut(node, corrected(estimate(opinion), known))) {
    return *score;
  }
  const std::optional<Square> favourite = move_in(known);
  if (const auto win = favourite ? std::nullopt : win_by_fours(board_, node.mover, budget_)) {
    return win_in(win->plies);
  }
  Node reduced = node;
  reduced.depth -= !favourite && node.depth > 3 * one_ply ? margins().novelty_reduction : 0;
  const Progress found = search_moves(reduced, opinion, favourite, defences(board_, node.mover));
  Entry entry{static_cast<std::int16_t>(found.best), static_cast<std::int16_t>(node.depth),
              known.move, Bound::Upper};
  if (found.best > node.window.alpha) {
    entry.bound = found.best >= node.window.beta ? Bound::Lower : Bound::Exact;
    entry.move = found.best_move ? static_cast<std::uint16_t>(*found.best_move + 1) : known.move;
  }
  table_.store(hash, entry);
  return found.best;
}

/// The estimate stands, unless a chain of fours wins.
int Searcher::horizon(const Node& node, int score) {
  const auto win =
      score < node.window.beta ? win_by_fours(board_, node.mover, budget_) : std::nullopt;
  return win ? win_in(win->plies) : score;
}

/// A score for a node so far outside its window that its moves are not worth a search. That is
/// never a loss, and a win only by a chain of fours.
std::optional<int> Searcher::shortcut(const Node& node, int score) {
  const auto [alpha, beta] = node.window;
  if (!node.window.is_narrow() || !is_estimate(alpha) || !is_estimate(beta)) {
    return std::nullopt;
  }
  const Margins& by = margins();
  if (score + by.razoring + by.razoring_per_ply * node.depth / one_ply <= alpha) {
    return horizon(node, score);
  }
  const bool is_threatened = board_.best_threat(other(node.mover)) >= Threat::FourThree;
  const int doubt = by.futility + (is_threatened ? by.futility_under_threat : 0) +
                    by.futility_growth * node.depth * node.depth / (4 * one_ply * one_ply);
  if (score - doubt >= beta) {
    return score;
  }
  // The null move: no move is worse than a pass, so if even that is good enough, so is the node.
  if (score >= beta && !is_threatened && node.last && node.depth >= 2 * one_ply) {
    const int depth = node.depth - by.pass_reduction - node.depth / 4;
    const int after_pass = -search(node.child(std::nullopt, depth, node.window));
    if (after_pass >= beta) {
      return std::min(after_pass, max_estimate);
    }
  }
  return std::nullopt;
}

Progress Searcher::search_moves(Node node, const Opinion& opinion, std::optional<Square> favourite,
                                const std::optional<Defences>& forced) {
  Progress progress;
  const int cost = forced ? margins().defence_cost : one_ply;
  if (forced) {
    progress.best = -win_in(forced->plies_otherwise);
  }
  if (favourite && !board_.is_forbidden(*favourite, node.mover)) {
    try_move(node, *favourite, cost, 0, progress);
  }
  if (node.is_root) {
    search_set(node, opinion, root_squares_, cost, progress);
  } else {
    search_set(node, opinion, forced ? forced->squares : board_.near_squares(), cost, progress);
  }
  if (!node.is_root && !forced && is_lost(progress.best)) {
    search_set(node, opinion, SquareSet{board_.free_squares()}, cost, progress);
  }
  if (progress.best == -unbounded) {
    progress.best = 0;  // Renju has left X no cell, and nothing is claimed about that.
  }
  if (progress.best >= node.window.beta && progress.best_move) {
    history_.learn(node.mover, node.last, *progress.best_move, progress.searched, node.depth);
  }
  return progress;
}

/// The later a move comes, and the less likely it is, the less deeply it is searched.
void Searcher::search_set(Node& node, const Opinion& opinion, const SquareSet& squares, int cost,
                          Progress& progress) {
  if (progress.best >= node.window.beta) {
    return;
  }
  MovePicker picker;
  const Features liked = network_.taste(opinion, node.mover);
  squares.for_each([&](Square square) { picker.add({square, policy(node, liked, square)}); });
  const Margins& by = margins();
  const int too_late = by.pruning + by.pruning_per_ply * node.depth / one_ply;
  const int least_lateness = (node.expects_cut ? by.lateness_at_a_cut : 0) -
                             (node.window.is_narrow() ? 0 : by.earliness_on_the_line);
  std::optional<int> top_policy;
  while (progress.best < node.window.beta) {
    const auto move = picker.next();
    if (!move) {
      return;
    }
    if (board_.is_forbidden(move->square, node.mover)) {
      continue;
    }
    top_policy = top_policy.value_or(move->policy);
    const int lateness = least_lateness +
                         by.lateness_by_policy * (*top_policy - move->policy) / policy_unit +
                         by.lateness_by_order * quarter_doublings(progress.tried + 1) / 4;
    if (lateness > too_late && !is_lost(progress.best)) {
      return;
    }
    // A proof takes every last move. It can wait until the game depends on it.
    if (lateness > too_late + by.pruning_when_lost && node.window.alpha >= -max_estimate) {
      progress.best = -all_but_won;
      return;
    }
    if (!progress.searched.contains(move->square)) {
      try_move(node, move->square, cost, lateness * by.reduction / 16, progress);
    }
  }
}

/// A later move has only to be refuted, which a shallow search in a narrow window mostly does.
void Searcher::try_move(Node& node, Square square, int cost, int reduction, Progress& progress) {
  if (board_.threat(square, node.mover) >= Threat::Four) {
    const bool delays = board_.count(other(node.mover), Threat::OpenFour) > 0;
    cost = delays ? margins().delay_cost : margins().four_cost;
  }
  const int depth = node.depth - cost;
  const Window window = node.window;
  int score = unbounded;
  if (progress.tried > 0 && reduction > 0 && depth > 0) {
    score = score_after(node, square, depth - reduction, window.narrowed());
  }
  if (progress.tried > 0 && !window.is_narrow() && score > window.alpha) {
    score = score_after(node, square, depth, window.narrowed());
  }
  if (score > window.alpha) {
    score = score_after(node, square, depth, window);
  }
  if (node.is_root) {
    note_at_root(square, score, window);
  }
  ++progress.tried;
  progress.searched.insert(square);
  if (score > progress.best) {
    progress.best = score;
    progress.best_move = square;
    node.window.alpha = std::max(window.alpha, score);
  }
}

int Searcher::score_after(const Node& node, Square square, int depth, Window window) {
  board_.place(square, node.mover);
  const int score = -search(node.child(square, depth, window));
  board_.undo();
  return score;
}

int Searcher::policy(const Node& node, const Features& taste, Square square) const {
  int policy = network_.policy(taste, board_.sight(square)) +
               history_.merit(node.mover, square) * margins().history / History::range;
  if (node.last) {
    policy += network_.locality(0, board_.bearing_of(square, *node.last)) +
              (history_.answer_to(node.mover, *node.last) == square ? margins().answer : 0);
  }
  return policy +
         (node.own_last ? network_.locality(1, board_.bearing_of(square, *node.own_last)) : 0);
}

}  // namespace

Result search(const BoardState& state, const std::vector<Square>& candidates, Transpositions& table,
              Budget& budget, const Settings& settings) {
  return Searcher{state, table, budget, settings}.run(candidates);
}

std::vector<Cell> winning_line(Board board, Mark winner, Transpositions& table, Budget& budget) {
  std::vector<Cell> line;
  while (!board.is_over()) {
    const Result result = search(board.state(), legal_squares(board), table, budget,
                                 {.stops_when_forced = board.turn() != winner});
    if (board.turn() == winner && !result.moves.front().wins_in_plies) {
      return {};
    }
    board = *board.play(line.emplace_back(board.rules().cell_at(result.moves.front().square)));
  }
  return line;
}

std::vector<Square> legal_squares(const Board& board) {
  std::vector<Square> squares;
  for (const Cell cell : legal_moves(board)) {
    squares.push_back(static_cast<Square>(board.rules().index_of(cell)));
  }
  return squares;
}

}  // namespace ttt::engine::gomoku
