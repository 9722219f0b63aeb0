// Five in a row as other programs save it: its rule, its set-up marks, its side lines and its
// notes.

#include <gmock/gmock.h>

#include "app/study/import.hpp"
#include "support/five_in_a_row.hpp"
#include "ttt/model/exchange/written_game.hpp"
#include "ttt/record/reader.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording/places.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;

/// X makes six with move 11.
constexpr const char* six = ";B[ch];W[aa];B[dh];W[ba];B[eh];W[ca];B[gh];W[da];B[hh];W[oo];B[fh]";

Result<Imported, std::string> opened(const std::string& text,
                                     std::vector<std::string> options = {}) {
  options.insert(options.begin(), "study");
  return app::read_game(text,
                        {app::read_options(*app::parse_arguments(options))->settings.request});
}

Rule rule_of(const std::string& text) { return opened(text)->match.terms.rules.rule(); }

TEST(Files, HaveTheRuleThatTheyNameOrImply) {
  for (const auto& [fields, rule] : {std::pair{"GM[4]", Rule::Freestyle},
                                     {"GM[1]RU[Japanese]KM[6.5]SZ[15]", Rule::Freestyle},
                                     {"RU[Standard]", Rule::Standard},
                                     {"RU[1]", Rule::Standard},
                                     {"RU[Renju]", Rule::Renju},
                                     {"RU[4]", Rule::Renju},
                                     {"RU[Soosyrv-8]", Rule::Renju},
                                     {"GM[1]5A[f7]", Rule::Renju},
                                     {"GM[5]5A[]", Rule::Renju}}) {
    EXPECT_EQ(rule_of(text::format("(;{};B[hh];)", fields)), rule) << fields;
  }
  EXPECT_EQ(rule_of("Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n1,Renju\n"), Rule::Renju);
}

TEST(Files, EndAsTheirRuleSays) {
  EXPECT_EQ(opened(text::format("(;{})", six))->match.round.winner(), Mark::X);
  EXPECT_EQ(opened(text::format("(;RU[4]{})", six))->match.round.winner(), Mark::O);
  EXPECT_EQ(opened(text::format("(;RU[1]{};W[ea])", six))->match.round.winner(), Mark::O);
}

TEST(Files, GiveWayToTheOptionForTheRule) {
  for (const char* named : {"", "RU[Renju]", "RU[Caro]"}) {
    const auto game = opened(text::format("(;{}{})", named, six), {"--rule", "standard"});
    EXPECT_FALSE(game->match.round.is_over());
  }
}

TEST(Files, ThatFitOnlyAnotherRuleSayWhich) {
  EXPECT_THAT(opened(text::format("(;{};W[ea])", six)).error(), HasSubstr("give --rule standard"));
  EXPECT_THAT(opened(text::format("(;RE[W+]{})", six))->remark, HasSubstr("give --rule renju"));
  EXPECT_THAT(opened("c8 a1 d8 b1 e8 c1 g8 d1 h8 o15 f8 e1").error(),
              HasSubstr("give --rule standard"));
  EXPECT_EQ(opened(text::format("(;RE[B+]{})", six))->remark, "");
}

TEST(Files, OfGoOpenOnlyWhenAskedTo) {
  for (const char* text : {"(;GM[1]SZ[19]KM[6.5];B[jj];W[jk])", "(;GM[1]SZ[19];B[pd];W[dp])"}) {
    EXPECT_THAT(opened(text).error(), HasSubstr("game of Go"));
    EXPECT_EQ(opened(text, {"--game", "gomoku"})->match.round.moves().size(), 2);
  }
  EXPECT_TRUE(opened("(;GM[1]SZ[19];B[jj];W[jk])"));
}

TEST(Files, OpenWhateverSurroundsTheirMoves) {
  for (const char* text :
       {"From: a friend :-(\n\n(;B[hh];W[ig])", "(;PB[\x83\\]PW[\x83]x];B[hh];W[ig])",
        "(;B[hh];W[ig];B[];W[tt])", "(;C[first]B[hh](;W[ig])(;B[aa])(;AB[bb]))",
        "https://example.org/#/h8i7"}) {
    EXPECT_EQ(cells_of(opened(text)->match.round), cells_at("h8 i7")) << text;
  }
}

TEST(Files, SetMarksUp) {
  const Board board = opened("(;AB[gh:jh]AW[aa][bb]AE[gh][bb]PL[B])")->match.round.board();
  EXPECT_EQ(board, with_marks(Rule::Freestyle, "h8 i8 j8", "a1"));
}

TEST(Diagrams, MayHaveBlackAndWhite) {
  EXPECT_EQ(diagram(opened("W\nb....\n.w...\n..b..\n.....\n.....\n")->match.round.board()),
            "X..../.O.../..X../...../.....");
}

constexpr const char* annotated =
    "(;RU[Renju]RE[W+T]AB[aa][ca][ea]PL[W]C[About it];W[hh]C[One \\] two\n\x1b[2Jthree]"
    "(;B[ii](;)(;W[jj]C[Had it gone on]))(;B[ig]C[Or](;W[gg])(;W[ff];B[ee])))";

TEST(Files, KeepTheirNotesAndSideLines) {
  const Imported game = *opened(annotated);
  EXPECT_EQ(
      view::tree_text(game.match.round, game.tree, Scheme::Letter),
      "Note: About it\nNote on move 1: One ] two\n[2Jthree\nSide line at move 2: i7\nNote: Or\n"
      "  In that line, at move 3: g7\n  In that line, at move 3: f6 e5\n"
      "Side line at move 3: j10\nNote: Had it gone on\n");
}

TEST(Files, KeepTheGamesCommentAndAPositionsTitleAsNotes) {
  const Imported game = *opened("(;GC[The final];B[hh]N[Centre]C[As ever])");
  EXPECT_EQ(view::tree_text(game.match.round, game.tree, Scheme::Letter),
            "Note: The final\nNote on move 1: Centre\nAs ever\n");
}

TEST(Files, ComeBackWholeFromSgfAndFromARecord) {
  const Imported game = *opened(annotated);
  record::Record record{{.opening = alice_and_bob(game.match.terms), .tree = game.tree}};
  give_round(record, game.match.round);
  for (const std::string& text : {to_sgf(game.match, game.tree), to_text(record)}) {
    EXPECT_EQ(opened(text)->match.round, game.match.round) << text;
    EXPECT_EQ(opened(text)->tree, game.tree) << text;
  }
}

TEST(Files, KeepTheirRuleInAPsqAndInACommand) {
  const Match match = five_after(Rule::Renju, trapping_moves);
  EXPECT_EQ(opened(to_psq(match))->match.round, match.round);
  const Round round{with_marks(Rule::Standard, "h8 i8 j8", "", Mark::X)};
  EXPECT_EQ(opened(view::study_command(round))->match.round, round);
}

TEST(Files, SayHowManySideLinesTheyLose) {
  EXPECT_THAT(opened("(;B[hh](;W[ig])(;B[aa])(;W[hh]))")->remark, HasSubstr("break the rules: 2."));
}

}  // namespace
}  // namespace ttt::test
