#include <gmock/gmock.h>

#include "support/keys.hpp"
#include "support/seated_player.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;

class Keyboards : public testing::Test, protected SeatedPlayer {
 protected:
  Keyboards() : SeatedPlayer{{80, 24}} { open_match(begin(alice_and_bob())); }
};

TEST_F(Keyboards, ADigitIsShownAsItsCellBeforeEnter) {
  for (const auto& [typed, shown] : std::map<std::string, std::string>{
           {"٥", "5"}, {"(", "5"}, {"é", "2"}, {"&", "1"}, {"§", "6"}, {"ç", "9"}}) {
    type(typed);
    EXPECT_THAT(screen(), HasSubstr("to move: " + shown));
    type("\x7f");
  }
}

TEST_F(Keyboards, ALetterFromAnotherLayoutIsNamedAndLeavesTheQuestionOpen) {
  type("q");
  for (const char* letter : {"й", "н", "υ", "ט", "غ", "ㅛ", "ん"}) {
    type(letter);
    EXPECT_THAT(screen(), AllOf(HasSubstr("not Latin"), HasSubstr("Quit in mid-round?")));
  }
  type("ｙ");
  EXPECT_TRUE(table->state.ended);
}

TEST_F(Keyboards, AClickIsAPressAndAReleaseOnOneCell) {
  type("\x1b[<0;28;5M");
  type("\x1b[<0;52;17m\x1b[<0;52;17m");
  EXPECT_EQ(table->board(), ".../.../...");
  type("\x1b[<0;28;5M\x1b[<0;29;4m");
  EXPECT_EQ(table->board(), "X../.../...");
}

TEST_F(Keyboards, TheKeypadWithNumLockOffPlaysNothing) {
  for (const std::string key :
       {"\x1b[H", "\x1b[1~", "\x1b[5~", "\x1b[6~", "\x1bOF", "\x1b[E", "\x1b[2~"}) {
    type(key + "\r");
    EXPECT_THAT(screen(), HasSubstr("NumLock"));
  }
  EXPECT_EQ(table->board(), ".../.../...");
}

TEST(Typing, TheConsolesShiftTabGoesBack) {
  SeatedPlayer player;
  player.open_home();
  player.type("\r\t\x1b\tAlice\r\r");
  EXPECT_EQ(player.request().names.x, name("Alice"));
}

}  // namespace
}  // namespace ttt::test
