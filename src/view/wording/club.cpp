#include "ttt/view/wording/club.hpp"

#include "ttt/model/games/games.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Some
/// divide cells at a semicolon, so that needs the quotes too.
std::string csv_cell(const std::string& text) {
  const char32_t first = text::ascii_form(text::decode(text).front());
  std::string cell = std::u32string_view{U"=+-@"}.find(first) != std::string::npos ? "'" : "";
  for (const char byte : text) {
    cell.append(byte == '"' ? 2 : 1, byte);
  }
  return text.find_first_of(",;\"") != std::string::npos ? '"' + cell + '"' : cell;
}

}  // namespace

std::string entrance_prompt(const nav::Entrance& entrance) {
  constexpr text::Keywords<nav::Entrance::Step, 4> prompts{
      {"Your name:", "PIN:", "Choose a PIN:", "PIN again:"}};
  return prompts[entrance.step];
}

std::string entrance_note(const nav::Entrance& entrance) {
  switch (entrance.step) {
    case nav::Entrance::Step::Name:
      return "Give the same name each time, to find your matches and your points again.";
    case nav::Entrance::Step::Pin:
      return text::format(
          "If another {} has taken the name, just press Enter and choose a new one.",
          entrance.name);
    case nav::Entrance::Step::NewPin:
      return text::format("Your PIN keeps the name {} yours. It has at least 4 digits or letters.",
                          entrance.name);
    case nav::Entrance::Step::PinAgain:
      break;
  }
  return "Type it once more, to be sure of it.";
}

std::string activity_clause(const Member& member) {
  constexpr text::Keywords<Activity, 6> clauses{
      {"away", "removed", "in the lobby", "busy", "watching", "playing "}};
  return clauses[member.activity] + member.opponent;
}

std::string challenge_line(const Challenge& challenge) {
  return text::format("{} challenges you to {}.", challenge.other.text(),
                      game_name(challenge.terms.rules));
}

std::string tournament_clause(const Tournament& tournament) {
  const int minutes = tournament.minutes_left;
  const std::string left = text::format("{} minute{} left", minutes, minutes == 1 ? "" : "s");
  return text::format(
      "{}, {}", terms_clause({.rules = tournament.terms.rules, .clock = tournament.terms.clock}),
      minutes > 0 ? left : "time is up");
}

std::string standings_title(const ClubView& club) {
  const auto& tournament = club.agenda.tournament;
  return tournament ? "Tournament: " + tournament_clause(*tournament) : "Standings of all matches";
}

std::string who_lines(const ClubView& club) {
  std::string lines;
  for (const auto& [key, member] : club.members) {
    lines += member.is_here()
                 ? text::format("{} is {}.\n", member.name.text(), activity_clause(member))
                 : "";
  }
  return lines;
}

std::string standings_lines(const ClubView& club) {
  std::string lines;
  for (const auto& [rank, member] : standings_of(club, false)) {
    const Tally& tally = member->tally;
    lines += text::format("{}. {}: {} point{}, from {} won, {} drawn and {} lost.\n", rank,
                          member->name.text(), tally.points(), tally.points() == 1 ? "" : "s",
                          tally.won, tally.drawn, tally.lost);
  }
  return standings_title(club) + ".\n" + (lines.empty() ? "Nobody has a result yet.\n" : lines);
}

std::string standings_csv(const ClubView& club) {
  std::string lines = "name,points,won,drawn,lost\n";
  for (const auto& [rank, member] : standings_of(club, false)) {
    const Tally& tally = member->tally;
    lines += text::format("{},{},{},{},{}\n", csv_cell(member->name.text()), tally.points(),
                          tally.won, tally.drawn, tally.lost);
  }
  return lines;
}

}  // namespace ttt::view
