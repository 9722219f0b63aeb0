// Facts about the board and chances, in words for a child.

#include <cstdlib>

#include "ttt/text/strings.hpp"
#include "view/wording/coach.hpp"

namespace ttt::view {
namespace {

/// Every verb takes a plain "s".
struct Deed {
  std::string verb;
  std::string rest;
};

std::string in_words(std::size_t number) {
  constexpr std::array words{"no", "one", "two", "three", "four", "five"};
  return number < words.size() ? words.at(number) : std::to_string(number);
}

/// "three in a row with both ends open", or "in a line" if there is a gap in it.
std::string open_marks(const std::vector<Cell>& marks) {
  const int span = marks.empty() ? 0
                                 : std::max(std::abs(marks.back().row - marks.front().row),
                                            std::abs(marks.back().column - marks.front().column));
  return in_words(marks.size()) + (span < std::ssize(marks) ? " in a row" : " in a line") +
         " with both ends open";
}

Deed deed_of(const std::string& opponent, const Fact& fact, Scheme scheme, const Rules& rules) {
  const auto number = static_cast<std::size_t>(fact.number);
  const std::string count = in_words(number);
  const std::string board = "board " + place_label(fact.number, scheme);
  const std::string cells = either_of(fact.cells, scheme, rules);
  switch (fact.idea) {
    case Idea::Wins:
      return {"win", "the round"};
    case Idea::Forks:
      return {"make", in_words(fact.cells.size()) + " ways to win, at " + cells};
    case Idea::Threatens:
      return {"threaten", "to win at " + cells};
    case Idea::FourAndThree:
      return {"make", "a " + in_words(number + 1) + " and a " + count + " at once"};
    case Idea::TwoThrees:
      return {"make", "two " + count + "s at once"};
    case Idea::OpenThree:
      return {"make", open_marks(fact.cells)};
    case Idea::Builds:
      return {"put", count + " marks in a line that can still win"};
    case Idea::LiesOnLines:
      return {"start", count + (number == 1 ? " line" : " lines") + " that can still win"};
    case Idea::Blocks:
      return {"stop", opponent + " from winning there"};
    case Idea::BlocksOpenThree:
      return {"block", open_marks(fact.cells)};
    case Idea::BlocksFork:
      return {"take", "the cell where " + opponent + " could make two threats at once"};
    case Idea::Hinders:
      return {"block",
              "a line where " + opponent + " has " + count + (number == 1 ? " mark" : " marks")};
    case Idea::TakesBoard:
      return {"take", board};
    case Idea::BlocksBoard:
      return {"block", opponent + "'s line in " + board};
    case Idea::ThreatensBoard:
      return {"put", "two in a line in " + board};
    case Idea::Sends:
    case Idea::GivesNothing:
      return {"send", opponent + " to " + board};
    case Idea::LetsChoose:
      return {"let", opponent + " choose a board"};
    case Idea::LeavesSafeCells:
      return {"leave", opponent + " " + in_words(fact.cells.size()) +
                           (fact.cells.size() == 1 ? " cell" : " cells") +
                           " to play without making a line"};
    case Idea::Vanishes:
      return {"make", "the mark on " + cells + " vanish"};
    case Idea::None:
      break;
  }
  return {};
}

}  // namespace

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return text::join(parts, " ");
}

std::string fact_line(const std::string& subject, const std::string& opponent, const Fact& fact,
                      Scheme scheme, const Rules& rules) {
  const Deed deed = deed_of(opponent, fact, scheme, rules);
  return deed.verb.empty() ? "" : subject + " " + deed.verb + "s " + deed.rest + ".";
}

std::string reply_clause(const std::string& opponent, const Fact& reply, Scheme scheme,
                         const Rules& rules) {
  const Deed deed = deed_of(opponent, reply, scheme, rules);
  if (reply.idea == Idea::TakesBoard) {
    return deed.verb + " " + deed.rest;
  }
  const bool is_gain = !deed.verb.empty() && reply.idea != Idea::LetsChoose;
  return "play " + label(reply.move, scheme, rules) +
         (is_gain ? " and " + deed.verb + " " + deed.rest : "");
}

/// In steps of five, since it is no more exact than that.
std::string estimate_text(Chances chances) {
  return "about " + std::to_string(std::clamp((chances + 2) / 5 * 5, 5, 95)) + "%";
}

std::string ending_line(const Board& board) {
  const auto winner = board.winner();
  return winner ? symbol(*winner) + " has won." : (board.is_over() ? "It is a draw." : "");
}

std::string outlook_line(Bounds value, Chances chances, Mark turn) {
  const Mark leader = chances > even_chances ? turn : other(turn);
  const Chances lead = std::max(chances, all_chances - chances);
  if (const auto proved = value.proved()) {
    return proved == Value::Draw
               ? "It is a draw unless someone slips."
               : symbol(leader) + " can win, whatever " + symbol(other(leader)) + " does.";
  }
  constexpr Chances least_lead = 58;
  return lead < least_lead ? "The chances are about even."
                           : symbol(leader) + " is ahead: " + estimate_text(lead) + ".";
}

}  // namespace ttt::view
