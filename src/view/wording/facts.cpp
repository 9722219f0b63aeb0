// Facts about the board and chances, in words for a child.

#include <cstdlib>

#include "ttt/model/games/ultimate.hpp"
#include "ttt/model/lesson.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/games/games.hpp"
#include "ttt/view/wording/coach.hpp"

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
  return text::format("{}{} with both ends open", in_words(marks.size()),
                      span < std::ssize(marks) ? " in a row" : " in a line");
}

Deed deed_of(const std::string& opponent, const Fact& fact, Scheme scheme, const Rules& rules) {
  const auto number = static_cast<std::size_t>(fact.number);
  const std::string count = in_words(number);
  const std::string board = "board " + place_label(fact.number, scheme);
  const std::string cells = either_of(fact.cells, scheme, rules);
  const char* counter = fact.lines.size() > 1 ? ", with a threat of its own" : "";
  const char* stakes = fact.cells.size() == 2 ? ", which can decide the round" : "";
  const char* crux = number == 1 ? "a threat on a forbidden cell" : "two threats at once";
  switch (fact.idea) {
    case Idea::Fouls:
      return {"make", foul_clause(static_cast<Foul>(fact.number))};
    case Idea::ThreatensForbiddenCell:
      return {"threaten",
              text::format("to win at {}, which {} cannot block: that cell is forbidden to X",
                           cells, opponent)};
    case Idea::Wins:
      return view_of(rules).is_boxed
                 ? Deed{"take", text::format("board {} for three boards in a row",
                                             place_label(ultimate::board_of(fact.move), scheme))}
                 : Deed{"win", "the round"};
    case Idea::PreparesWin:
      return {"prepare", text::format("a forced win, in which {} makes {}", cells, crux)};
    case Idea::GuardsAgainstWin:
      return {"guard",
              text::format("against a forced win, in which {} gives {} {}", cells, opponent, crux)};
    case Idea::MakesLosingLine:
      return {"make", "the line " + in_order(fact.cells, scheme, rules, "-")};
    case Idea::ThreatensPastMark:
      return {"threaten",
              text::format("to win at {}, which {} cannot block: the mark there is about to vanish",
                           cells, opponent)};
    case Idea::Forks:
      return {"make",
              text::format("{} threats at once, to win at {}", in_words(fact.cells.size()), cells)};
    case Idea::Threatens:
      return {"threaten", "to win at " + cells};
    case Idea::FourAndThree:
      return {"make", text::format("a {} and a {} at once", in_words(number + 1), count)};
    case Idea::TwoThrees:
      return {"make", text::format("two {}s at once", count)};
    case Idea::OpenThree:
      return {"make", open_marks(fact.cells)};
    case Idea::Builds:
      return {"put", count + " marks in a line that can still win"};
    case Idea::LiesOnLines:
      return {"start",
              text::format("{}{} that can still win", count, number == 1 ? " line" : " lines")};
    case Idea::Blocks:
      return {"stop", opponent + " from winning there" + counter};
    case Idea::BlocksOpenThree:
      return {"block", open_marks(fact.cells) + counter};
    case Idea::BlocksFork:
      return {"take", text::format("the cell where {} could make two threats at once", opponent)};
    case Idea::Hinders:
      return {"block", text::format("a line where {} has {}{}", opponent, count,
                                    number == 1 ? " mark" : " marks")};
    case Idea::TakesBoard:
      return {"take", board + (fact.cells.empty() ? "" : ", for two boards in a line")};
    case Idea::BlocksBoard:
      return {"block", text::format("{}'s line in {}{}", opponent, board, stakes)};
    case Idea::ThreatensBoard:
      return {"put", "two in a line in " + board + stakes};
    case Idea::Sends:
    case Idea::GivesNothing:
      return {"send", text::format("{} to {}", opponent, board)};
    case Idea::LetsChoose:
      return {"let", opponent + " choose a board"};
    case Idea::LeavesSafeCells:
      return {"leave", text::format("{} {}{} to play without making a line", opponent,
                                    in_words(fact.cells.size()),
                                    fact.cells.size() == 1 ? " cell" : " cells")};
    case Idea::Vanishes:
      return {"make", text::format("the mark on {} vanish", cells)};
    case Idea::None:
      break;
  }
  return {};
}

/// The words for the moves from `first` up to the crux. Of many, only the gains are named.
std::string lead_up(const Continuation& line, std::size_t first, std::size_t crux, Scheme scheme,
                    const Rules& rules) {
  constexpr std::size_t most_listed = 5;
  std::vector<std::string> moves;
  std::vector<std::string> threats;
  std::vector<std::string> boards;
  for (std::size_t ply = first; ply < crux; ++ply) {
    moves.push_back(label(line[ply].move, scheme, rules));
    if (ply % 2 == 0 && line[ply].idea == Idea::TakesBoard) {
      boards.push_back(place_label(line[ply].number, scheme));
    } else if (ply % 2 == 0 && (line[ply + 1].idea == Idea::Blocks ||
                                line[ply + 1].idea == Idea::BlocksOpenThree)) {
      threats.push_back(moves.back());
    }
  }
  const auto list = [](const std::vector<std::string>& parts) {
    return text::join(parts, ", ", " and ");
  };
  if (moves.size() <= most_listed) {
    return moves.empty()
               ? "Then"
               : text::format("{} {},", ends_in_win(line) ? "After" : "If play goes on with",
                              list(moves));
  }
  if (!boards.empty()) {
    return text::format("{} {} later, and then", boards.size() == 1 ? "Board" : "Boards",
                        list(boards) + (boards.size() == 1 ? " falls" : " fall"));
  }
  if (threats.size() > 3) {
    return text::format("One threat follows another, from {} on, until", threats.front());
  }
  return threats.empty() ? "Some moves later,"
                         : text::format("The attack goes on at {}, until", list(threats));
}

}  // namespace

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return text::join(parts, " ");
}

std::string fact_line(const std::string& subject, const std::string& opponent, const Fact& fact,
                      Scheme scheme, const Rules& rules) {
  const Deed deed = deed_of(opponent, fact, scheme, rules);
  return deed.verb.empty() ? "" : text::format("{} {}s {}.", subject, deed.verb, deed.rest);
}

std::string plan_text(const std::string& subject, const std::string& opponent,
                      const Continuation& line, Scheme scheme, const Rules& rules) {
  const std::size_t crux = crux_of(line);
  const Fact& first = line.front();
  const bool forces_block = crux > 0 && line[1].idea == Idea::Blocks && !subject.empty();
  const bool tells_first =
      !subject.empty() && (crux == 0 || force_of(first.idea) >= force_of(Idea::Threatens) ||
                           first.idea == Idea::Blocks || !ends_in_win(line));
  std::string opening = tells_first ? fact_line(subject, opponent, first, scheme, rules) : "";
  if (crux == 0 || first.idea == Idea::PreparesWin) {
    return opening;
  }
  if (forces_block) {
    opening = text::format("{} threatens to win at {}, so {} must block.", subject,
                           label(line[1].move, scheme, rules), opponent);
  }
  const std::string lead = lead_up(line, forces_block ? 2 : 1, crux, scheme, rules);
  if (line[crux].idea == Idea::MakesLosingLine) {
    return text::format("{} {} will have to make a line, such as {}.", lead, opponent,
                        in_order(line[crux].cells, scheme, rules, "-"));
  }
  const std::string playing =
      lead + (lead.ends_with(',') ? " playing " : " ") + label(line[crux].move, scheme, rules);
  return sentences({opening, fact_line(playing, opponent, line[crux], scheme, rules)});
}

/// In steps of five, since it is no more exact than that.
std::string estimate_text(Chances chances) {
  return text::format("about {}%", std::clamp((chances + 2) / 5 * 5, 5, 95));
}

std::string ending_line(const Board& board) {
  const auto winner = board.winner();
  return winner ? symbol(*winner) + " has won." : (board.is_over() ? "It is a draw." : "");
}

std::string outlook_line(Bounds value, Chances chances, Mark turn) {
  const Mark leader = chances > even_chances ? turn : other(turn);
  const Chances lead = std::max(chances, all_chances - chances);
  if (const auto proved = value.proved()) {
    return proved == Value::Draw ? "It is a draw unless someone slips."
                                 : text::format("{} can win, whatever {} does.", symbol(leader),
                                                symbol(other(leader)));
  }
  constexpr Chances least_lead = 58;
  return lead < least_lead ? "The chances are about even."
                           : text::format("{} is ahead: {}.", symbol(leader), estimate_text(lead));
}

}  // namespace ttt::view
