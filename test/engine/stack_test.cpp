// Each search at the deepest that was found for it, with half of its stack to spare.

#include <gmock/gmock.h>

#include "engine/mnk/solver.hpp"
#include "support/minimax.hpp"
#include "ttt/os/deep_thread.hpp"

namespace ttt::test {
namespace {

constexpr std::uint64_t nodes_to_reach_bottom = 5'000;

/// Returns how many nodes were searched. Too small a stack ends the program.
std::uint64_t search_on_half_the_stack(const Rules& shape,
                                       const std::function<void(engine::Solver&)>& search) {
  engine::Position position{Board{shape}};
  engine::Budget budget{{std::chrono::minutes{10}}, shape};
  engine::Solver solver{position, budget, std::size_t{1} << 16U};
  os::on_deep_stack([&] {
    [[maybe_unused]] std::array<volatile char, os::DeepThread::stack_bytes / 2> spare{};
    search(solver);
  });
  return solver.nodes();
}

// Six in a row has few threats, so the solver's first line all but fills the board: about 600 KiB.
TEST(DeepStack, HoldsTheSolverOnTheLargestBoard) {
  const auto search = [](engine::Solver& it) { it.answer({}, nodes_to_reach_bottom); };
  EXPECT_GE(search_on_half_the_stack(rules(20, 20, 6), search), nodes_to_reach_bottom);
}

// It takes no more than 64 free cells: about 160 KiB.
TEST(DeepStack, HoldsTheDrawProverOnItsLargestBoard) {
  const auto search = [](engine::Solver& it) {
    it.rules_out_win(Mark::X, Mark::X, nodes_to_reach_bottom);
  };
  EXPECT_GE(search_on_half_the_stack(rules(8, 8, 5), search), nodes_to_reach_bottom);
}

}  // namespace
}  // namespace ttt::test
