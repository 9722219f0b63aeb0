// Names, PINs and their limits.

#include "club/in_club.hpp"
#include "server/identity.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class Members : public InClub {
 protected:
  Members() { open(); }
};

TEST(MemberNames, AreOneWhateverTheirCaseFormOrSpacing) {
  for (const auto& [one, another] : {std::pair{"Bob", "bOB"},
                                     {"Zo\u00EB", "ZOE\u0308"},
                                     {"Stra\u00DFe", "STRASSE"},
                                     {"\uFF22\uFF4F\uFF42", "Bob"},
                                     {"B\u200Dob", "Bob"},
                                     {"\u03A3\u039F\u03A3", "\u03C3\u03BF\u03C2"},
                                     {"Alice\u00A0 B", "Alice B"}}) {
    EXPECT_EQ(club::key_of(name(one)), club::key_of(name(another))) << one;
  }
  EXPECT_NE(club::key_of(name("Zo\u00EB")), club::key_of(name("Zoe")));
}

TEST(Pins, MatchInAnyUnicodeFormButKeepTheirCaseAndSpaces) {
  const std::string hash = club::hash_pin(" Zo\u00EB 12");
  EXPECT_TRUE(club::is_right_pin(hash, " Zoe\u0308 \uFF11\uFF12"));
  EXPECT_FALSE(club::is_right_pin(hash, " zo\u00EB 12"));
  EXPECT_FALSE(club::is_right_pin(hash, "Zo\u00EB 12"));
}

TEST_F(Members, ANameThatIsTakenNeedsItsPinAndKeepsItsSpelling) {
  drop(come_in("Bob"));
  Game& game = connect();
  EXPECT_EQ(ask(game, For::Name, "BOB").kind, Reply::WantsPin);
  EXPECT_EQ(ask(game, For::Pin, "4321").text, "Wrong PIN.");
  EXPECT_EQ(ask(game, For::Pin, "1234").text, "Bob");
}

TEST_F(Members, ANameThatCannotBeSeenIsRefused) {
  EXPECT_THAT(ask(connect(), For::Name, "\u200D\u3164").text, HasSubstr("must be visible"));
}

TEST_F(Members, OnlyAHashOfThePinIsStored) {
  log_in(connect(), "Bob", "opensesame");
  EXPECT_THAT(club_->database.run("SELECT pin FROM members").at(0).columns.at(0),
              testing::StartsWith("$argon2id$"));
  for (const auto& file : std::filesystem::directory_iterator{folder_}) {
    EXPECT_THAT(read_file(file), Not(HasSubstr("opensesame")));
  }
}

TEST_F(Members, OfTwoWhoChooseAPinForOneNameTheSecondIsToldSo) {
  Game& second = connect();
  ask(second, For::Name, "bob");
  come_in("Bob");
  EXPECT_THAT(ask(second, For::Pin, "9999").text, HasSubstr("just taken that name"));
  EXPECT_EQ(log_in(second, "bob", "9999").text, "Wrong PIN.");
}

TEST_F(Members, WrongPinsSlowTheNameOnEveryConnectionAndAfterARestart) {
  drop(come_in("Bob"));
  for (int slip = 0; slip < 3; ++slip) {
    EXPECT_EQ(log_in(connect(), "Bob", "0000").text, "Wrong PIN.");
  }
  open();
  Game& game = connect();
  log_in(game, "Bob", "0000");
  pass(1s);
  EXPECT_FALSE(game.answer);
  pass(1s);
  EXPECT_EQ(game.answer.value().text, "Wrong PIN.");
  log_in(game, "Bob");
  EXPECT_THAT(game.heard, HasSubstr("waits 4 s"));
  pass(4s);
  EXPECT_EQ(game.answer.value().kind, Reply::Welcome);
}

TEST_F(Members, WrongPinsDisturbNeitherTheMemberWhoIsInNorAnotherName) {
  Game& bob = come_in("Bob");
  bob.heard.clear();
  for (int guess = 0; guess < 5; ++guess) {
    log_in(connect(), "Bob", "0000");
  }
  EXPECT_EQ(bob.heard, "");
  come_in("Alice");
}

TEST_F(Members, TheRightPinTakesOverFromAnEarlierConnection) {
  Game& first = come_in("Bob");
  come_in("Bob");
  EXPECT_THAT(first.heard, HasSubstr("bye\tyou have come in from somewhere else"));
}

TEST_F(Members, AResetEndsTheSessionAndItsPinOnlyLetsTheMemberChooseAnother) {
  Game& impostor = come_in("Bob");
  const std::string told = order(For::ResetPin, "bob").text;
  EXPECT_THAT(impostor.heard, HasSubstr("bye\t"));
  Game& bob = connect();
  EXPECT_EQ(log_in(bob, "Bob").text, "Wrong PIN.");
  EXPECT_EQ(ask(bob, For::Pin, told.substr(told.size() - 6)).kind, Reply::WantsNewPin);
  EXPECT_EQ(ask(bob, For::Pin, "mine").kind, Reply::Welcome);
  EXPECT_EQ(log_in(connect(), "Bob", told.substr(told.size() - 6)).text, "Wrong PIN.");
}

TEST_F(Members, ARemovedNameStaysOutUntilItIsAllowed) {
  Game& bob = come_in("Bob");
  order(For::Remove, "BOB");
  EXPECT_THAT(bob.heard, HasSubstr("bye\tthe organiser has removed you"));
  open();
  EXPECT_THAT(log_in(connect(), "bob").text, HasSubstr("removed that name"));
  EXPECT_THAT(connect({club::Role::Returning, "Bob"}).heard, HasSubstr("bye\t"));
  order(For::Allow, "Bob");
  come_in("Bob");
}

TEST_F(Members, NoMemberCanGiveTheOrganisersOrders) {
  come_in("Alice");
  Game& bob = come_in("Bob");
  for (const For what : {For::Remove, For::ResetPin, For::StartTournament}) {
    EXPECT_EQ(ask(bob, what, "Alice").kind, Reply::Refused);
  }
}

TEST_F(Members, NewNamesFromOneAddressAreLimitedForAnHour) {
  club_->limits.new_names_in_an_hour = 1;
  const club::Hello here{club::Role::Member, "192.0.2.1"};
  log_in(connect(here), "Alice");
  EXPECT_THAT(log_in(connect(here), "Bob").text, HasSubstr("from your address"));
  EXPECT_EQ(log_in(connect(here), "Alice").kind, Reply::Welcome);
  EXPECT_EQ(log_in(connect({club::Role::Member, "192.0.2.2"}), "Player 1").kind, Reply::Welcome);
  pass(3601s);
  EXPECT_EQ(log_in(connect(here), "Bob").kind, Reply::Welcome);
}

TEST_F(Members, AClubWithAllItsNamesTakesNoNewOne) {
  club_->limits.names = 1;
  come_in("Alice");
  EXPECT_THAT(log_in(connect(), "Bob").text, HasSubstr("can take no new one"));
  come_in("Alice");
}

TEST_F(Members, AFullClubTurnsAMemberAwayButNotItsOrganiser) {
  club_->limits.connections = 1;
  come_in("Alice");
  EXPECT_THAT(connect().heard, HasSubstr("the club is full"));
  EXPECT_THAT(connect({club::Role::Command}).heard, testing::StartsWith("hello"));
}

}  // namespace
}  // namespace ttt::test
