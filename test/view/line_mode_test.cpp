#include "ttt/view/line/line_mode.hpp"

#include <gmock/gmock.h>

#include <map>

#include "support/table.hpp"

namespace ttt::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// What line mode prints for a script, until the match ends or waits for more.
std::string transcript(Table table, std::string_view script, Scheme scheme = Scheme::Number) {
  std::string out;
  view::LineMode view{false, [&](std::string_view text) { out += text; }, true};
  const auto place = [&] { return nav::Navigation{.stack = {{nav::Playing{table.state}}}}; };
  view.show(place(), NewBoard{scheme});
  view.next_event(place());
  view.receive(script);
  while (const auto input = due(place()) ? due(place()) : view.next_event(place())) {
    table.send(*input);
    for (const Effect& effect : table.effects) {
      view.show(place(), effect);
    }
    if (table.state.ended) {
      break;
    }
  }
  return out;
}

std::string transcript(const Terms& terms, std::string_view script) {
  return transcript({begin(alice_and_bob(terms))}, script);
}

TEST(LineMode, AMatchEndsWithItsWinnerWhoseCountComesFirst) {
  EXPECT_THAT(transcript({.rounds = 3}, "resign\n1\nresign\nresign\n"),
              EndsWith("\nScore: Alice 1, Bob 2, draws 0.\nBob wins the match 2-1.\n"));
}

TEST(LineMode, AMatchCanBeDrawn) {
  EXPECT_THAT(transcript({.rounds = 2}, "resign\n1\nresign\n"),
              EndsWith("\nThe match is drawn 1-1.\n"));
}

TEST(LineMode, ASingleRoundIsAMatchOnlyAsABestOf) {
  EXPECT_THAT(transcript({.rounds = 1}, "resign\n"), EndsWith("draws 0.\n"));
  EXPECT_THAT(transcript({.rounds = 1, .best_of = true}, "resign\n"),
              EndsWith("\nBob wins the match 1-0.\n"));
}

TEST(LineMode, ABestOfMatchAsksNothingAndStopsEarly) {
  EXPECT_THAT(transcript({.rounds = 5, .best_of = true}, "resign\nresign\nresign\nresign\n"),
              AllOf(EndsWith("\nBob wins the match 3-0.\n"), Not(HasSubstr("Play again"))));
}

TEST(LineMode, HelpListsOnlyWhatWorks) {
  EXPECT_THAT(transcript(Terms{}, "help\n"),
              AllOf(HasSubstr("  hint "), HasSubstr("  resign "), Not(HasSubstr("undo")),
                    Not(HasSubstr("review")), Not(HasSubstr("level"))));
  EXPECT_THAT(transcript(Terms{}, "resign\nhelp\n"),
              AllOf(HasSubstr("  undo "), HasSubstr("  review "), HasSubstr("  yes, y "),
                    Not(HasSubstr("hint"))));
  EXPECT_THAT(transcript(against_computer(), "help\n"), HasSubstr("  level N "));
}

TEST(LineMode, ACommandThatDoesNotWorkSaysWhy) {
  EXPECT_THAT(
      transcript(Terms{}, "UNDO\nlevel hard\nlevel\nundo it\n"),
      AllOf(HasSubstr("\nThere is nothing to undo.\n"),
            HasSubstr("\nThe computer is not playing.\n"), HasSubstr("\nType level and then easy,"),
            HasSubstr("\"undo it\" is not a cell")));
}

TEST(LineMode, QuestionsAboutTheBoardNameOnlyTheMarks) {
  const auto answer = [](const std::string& question) {
    const std::string out = transcript({begin(alice_and_bob({rules(15, 15, 5)}))},
                                       "h8\ni8\nh9\na1\nh10\n" + question + "\n", Scheme::Letter);
    const std::string prompt = "Bob (O) to move: ";
    const std::size_t start = out.rfind(prompt + "\n") + prompt.size() + 1;
    return out.substr(start, out.size() - start - prompt.size());
  };
  for (const auto& [question, expected] : std::map<std::string, std::string>{
           {"last", "The last move was h10, by Alice (X).\n"},
           {"moves", "Moves: h8 i8 h9 a1 h10\n"},
           {"Row 8", "Row 8: h8 is X; i8 is O.\n"},
           {"row 2", "Row 2: all free.\n"},
           {"row 16", "Type row and then a number from 1 to 15.\n"},
           {"column H", "Column h: h8 is X; h9 is X; h10 is X.\n"},
           {"column 1", "Column a: a1 is O.\n"},
           {"column", "Type column and then one from a to o.\n"},
           {"around h7",
            "h7 is free.\nBelow right: i8 is O.\nBelow: h8 is X, the first of 3 in a row.\n"},
           {"around a1", "a1 is O.\nNo mark is next to it.\n"},
           {"board",
            "Row 1: a1 is O.\nRow 8: h8 is X; i8 is O.\nRow 9: h9 is X.\nRow 10: h10 is X.\nBob "
            "(O) is next.\n"}}) {
    EXPECT_EQ(answer(question), expected);
  }
}

TEST(LineMode, ALetterFromAnotherLayoutIsNamedAsThat) {
  EXPECT_THAT(transcript(Terms{}, "resign\nн\n"),
              HasSubstr("layout is not Latin.\nThe round is over. Type y or n"));
}

TEST(LineMode, NoAtAQuestionIsNotAlsoTheCellN) {
  Table host = seated_in_room(host_mark);
  host.state.match = after_moves(alice_and_bob({rules(4, 4, 4)}), {1, 2});
  host.send(GuestAsked{Verb::Undo});
  EXPECT_THAT(transcript(host, "n\n", Scheme::Letter),
              AllOf(HasSubstr("says no"), Not(HasSubstr("plays n"))));
}

}  // namespace
}  // namespace ttt::test
