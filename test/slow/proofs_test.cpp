#include <gmock/gmock.h>

#include "support/five_in_a_row.hpp"

namespace ttt::test {
namespace {

TEST(ExactFiveProofs, HoldAgainstAPlainSearchOnThousandsOfBoards) {
  for (const Rule rule : {Rule::Standard, Rule::Renju}) {
    const ProofsChecked checked = check_proofs(rule, 3000, 18, 2);
    EXPECT_THAT(checked.wrong, testing::IsEmpty());
    EXPECT_GT(rule == Rule::Renju ? checked.with_forbidden_cells : checked.claims, 1000);
  }
}

}  // namespace
}  // namespace ttt::test
