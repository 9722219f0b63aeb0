#include <tuple>

#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

class Locales : public EndToEnd {
 protected:
  /// Builds the locale in the sandbox, since few machines have it.
  [[nodiscard]] Environment installed_latin1() const {
    run_tool(
        sandbox_.command({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", sandbox_.path("de_DE")}));
    return {{"LOCPATH", sandbox_.path("")}, {"LANG", "de_DE"}, {"LSAN_OPTIONS", "detect_leaks=0"}};
  }

  std::string file_ = sandbox_.path("match.ttt");
};

TEST_F(Locales, ANameInAnOlderCharacterSetIsConvertedInLineMode) {
  for (const auto& [locale, written, name] :
       {std::tuple{"de_DE.ISO-8859-1", "J\xFCrgen", "Jürgen"},
        std::tuple{"ja_JP.EUC-JP", "\xCC\xBE\xC1\xB0", "名前"}}) {
    const std::string file = file_ + locale;
    const Outcome outcome = run(ttt({"--p1", written, "--save", file}, {{"LANG", locale}}),
                                std::string{written} + "2\nq\n");
    EXPECT_THAT(outcome.out, HasSubstr("Welcome, " + std::string{written} + "2. You are O."));
    EXPECT_THAT(read_file(file), has_line("seat x person " + std::string{name}));
  }
}

TEST_F(Locales, ANameInAnOlderCharacterSetIsConvertedInAForm) {
  Terminal game{ttt({"--save", file_}, installed_latin1())};
  game.await("Two players");
  game.type("\rJ\xFCrgen\r");
  game.type_alone("Ren\xE9");
  game.type("\r");
  game.await([&] { return game.output().find("J\xFCrgen (X)") != std::string::npos; }, "the name");
  EXPECT_THAT(read_file(file_), has_line("seat x person Jürgen\nseat o person René"));
}

TEST_F(Locales, WithNoneNamesAreShownAsTheyWereTyped) {
  Terminal game{ttt({"--p1", "Иван", "--p2", "Олег"}, {{"LANG", ""}})};
  game.await("Иван (X) to move");
  game.await("O Олег");
}

TEST_F(Locales, NamesThatCannotBeShownAreStillDistinct) {
  Terminal game{ttt({"--p1", "Иван", "--p2", "Олег"}, {{"LANG", "C"}})};
  game.await("X Player 1");
  game.await("O Player 2");
}

TEST_F(Locales, ALatinLetterPartsAHebrewNameFromTheBoard) {
  Terminal game{ttt({"--p1", "שרה", "--p2", "Bob"})};
  game.await("quit");
  EXPECT_THAT(game.screen(), HasSubstr("\n \u200EX שרה X "));
  EXPECT_EQ(game.find("│"), (Place{2, 33}));
}

}  // namespace
}  // namespace ttt::test
