// A club's entrance and its lobby in line mode.

#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "ttt/model/games/games.hpp"
#include "ttt/view/line/line_mode.hpp"
#include "ttt/view/wording/club.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

constexpr const char* lobby_help = R"(Commands:
  who             list who is here, and who plays whom
  challenge NAME  ask that member for a match
  cancel          take your challenge back
  accept          accept the latest challenge, or with a name that member's
  decline         decline it
  watch NAME      watch that member's match
  game NAME       choose the game and any clock, as in: game ultimate 5+3
  continue        return to an unfinished match; a name may follow
  enter           enter the tournament
  withdraw        leave it
  standings       list the points
  computer        play the computer, or with a number at that level
  puzzle          solve the puzzle of the day, or practise the chosen game
  history         list your past games
  help            list these commands
  quit            leave the club
)";

/// With a name, only a match against that member counts. One in which it is the member's turn
/// comes first.
std::optional<MatchId> match_to_continue(const Agenda& agenda, const std::string& name) {
  std::optional<MatchId> found;
  for (const bool is_own_turn : {false, true}) {
    for (const WaitingMatch& match : agenda.matches) {
      const bool fits = name.empty() || text::fold(name) == text::fold(match.opponent.text());
      found = fits && match.is_own_turn == is_own_turn ? match.id : found;
    }
  }
  return found;
}

std::string tournament_news(const Agenda& now, const Agenda& before, bool has_entered) {
  const bool was_running =
      before.has_running_tournament() && before.tournament->number == now.tournament.value().number;
  if (now.has_running_tournament() == was_running) {
    return "";
  }
  return was_running
             ? "The tournament is over. Type standings to hear the points.\n"
             : text::format("A tournament is running: {}. {}\n", tournament_clause(*now.tournament),
                            has_entered ? "You are in it." : "Type enter to take part.");
}

/// Only what asks something of the member is news. Who comes and goes is not.
std::string agenda_news(const Agenda& now, const Agenda& before) {
  std::string lines;
  for (const Challenge& it : now.challenges) {
    if (std::ranges::count(before.challenges, it) == 0) {
      const bool is_plain = it.terms == Terms{it.terms.rules};
      lines += text::format("{}\n{}Type accept or decline.\n", challenge_line(it),
                            is_plain ? "" : text::format("That is {}. ", terms_clause(it.terms)));
    }
  }
  for (const WaitingMatch& it : now.matches) {
    if (it.is_own_turn && it.id != now.call && std::ranges::count(before.matches, it) == 0) {
      lines +=
          text::format("It is your turn against {0}. Type continue {0}.\n", it.opponent.text());
    }
  }
  return lines;
}

}  // namespace

void LineMode::hide_typing(bool hides) {
  if (termios settings{}; at_terminal_ && std::exchange(hides_typing_, hides) != hides &&
                          tcgetattr(STDIN_FILENO, &settings) == 0) {
    settings.c_lflag = hides ? settings.c_lflag & ~tcflag_t{ECHO} : settings.c_lflag | ECHO;
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
  }
}

/// Typing is hidden from the moment that the name has been read, since a PIN may be typed ahead.
LineMode::Typed LineMode::read_at_entrance(const nav::Navigation& navigation,
                                           const nav::Entrance& entrance) {
  using enum nav::Entrance::Step;
  const ClubView& club = navigation.club.value();
  if (!club.news.empty()) {
    const bool is_wrong = entrance.step == Pin && club.unanswered == 0;
    say(club.news + (is_wrong ? entrance_note(entrance) + "\n" : ""));
    return Intent::GoOn;
  }
  if (club.unanswered > 0) {
    return std::nullopt;
  }
  hide_typing(entrance.step != Name);
  return read_answer(entrance_prompt(entrance) + " ", [&](const text::Line& line) -> Typed {
    if (line.too_long) {
      say(text::format("Not accepted: {}.\n", line_too_long));
      return std::nullopt;
    }
    hide_typing(true);
    return AskClub{entrance.step == Name ? AskClub::For::Name : AskClub::For::Pin, line.text};
  });
}

/// A member may go straight on to a match, so this does not wait for the lobby.
void LineMode::greet_member(const Preferences& preferences) {
  if (!preferences.member_folder || agenda_announced_) {
    return;
  }
  hide_typing(false);
  agenda_announced_.emplace();
  say(text::format("Welcome, {}.\nType who, challenge and a name, or help.\n",
                   preferences.visitor.value().text()));
}

LineMode::Typed LineMode::read_in_lobby(const nav::Navigation& navigation) {
  const ClubView& club = navigation.club.value();
  if (club.unanswered > 0) {
    return std::nullopt;
  }
  if (const std::string& problem = navigation.stack.back().problem;
      !(problem + club.news).empty()) {
    say((problem.empty() ? "" : text::as_sentence(problem) + "\n") + club.news);
    return Intent::GoOn;
  }
  const Agenda before = std::exchange(agenda_announced_, club.agenda).value();
  if (const std::string news =
          agenda_news(club.agenda, before) +
          (club.agenda.tournament ? tournament_news(club.agenda, before, has_entered(navigation))
                                  : "");
      !news.empty()) {
    say(news);
  }
  if (Typed event = pending_ ? report(navigation) : std::nullopt) {
    return event;
  }
  return read_answer("Lobby: ", [&](const text::Line& line) {
    say(line.too_long ? text::format("Not accepted: {}.\n", line_too_long) : "");
    return read_lobby_line(navigation, line.text);
  });
}

LineMode::Typed LineMode::read_lobby_line(const nav::Navigation& navigation,
                                          const std::string& line) {
  using enum AskClub::For;
  const std::map<std::string, AskClub::For> requests{
      {"challenge", Challenge},    {"watch", Watch}, {"accept", Accept},    {"decline", Decline},
      {"cancel", CancelChallenge}, {"enter", Enter}, {"withdraw", Withdraw}};
  const std::string word = text::fold(text::split_word(line).word);
  const std::string operand{text::split_word(line).rest};
  if (const auto request = requests.find(word); request != requests.end()) {
    if (operand.empty() && (word == "challenge" || word == "watch")) {
      say(text::format("Type {} and then a member's name. Type who to hear the names.\n", word));
      return std::nullopt;
    }
    return AskClub{request->second, operand, terms_.value_or(navigation.settings.request.terms)};
  }
  if (word == "who" || word == "standings" || (word == "continue" && !text::is_digits(operand))) {
    pending_ = {word, operand};
    return AskClub{News};
  }
  if (word == "history" || word == "replay" || word == "delete" || word == "continue") {
    pending_ = {word, operand};
    return GoTo{GoTo::Place::PastGames};
  }
  return word == "quit" || word == "q" ? Intent::Quit : read_own_play(navigation, word, operand);
}

LineMode::Typed LineMode::read_own_play(const nav::Navigation& navigation, const std::string& word,
                                        const std::string& operand) {
  MatchRequest request{.terms = terms_.value_or(navigation.settings.request.terms)};
  if (word == "puzzle") {
    request.chosen = terms_ ? request.chosen + Field::Game : request.chosen;
    return GoTo{GoTo::Place::Puzzles, request};
  }
  const auto level = operand.empty() ? request.level : parse_level(operand);
  if (word == "computer" && level) {
    request.names.x = navigation.settings.preferences.visitor;
    request.computer.o = true;
    request.level = *level;
    request.terms.clock.reset();
    return GoTo{GoTo::Place::Match, request};
  }
  if (word == "game") {
    const auto terms = read_proposal(request.terms, operand);
    terms_ = terms && !operand.empty() ? *terms : terms_;
    say(terms ? text::format("The game is {}.\n", terms_clause(*terms))
              : text::format("Not accepted: {}.\n", terms.error()));
    say(operand.empty() ? text::format("To choose another, type game and then {}.\n", game_words())
                        : "");
  } else if (word == "computer") {
    say(text::format("Type computer, alone or with {}.\n", level_choices));
  } else if (word == "help" || word == "leave") {
    say(word == "help" ? lobby_help : "You are in the lobby.\n");
  } else if (!word.empty()) {
    say(layout_note({word}) +
        text::format("{} is no command here. Type help.\n", text::quote(word)));
  }
  return std::nullopt;
}

/// Carries out a command that needed the lobby as it is now.
LineMode::Typed LineMode::report(const nav::Navigation& navigation) {
  const ClubView& club = navigation.club.value();
  const Pending command = std::exchange(pending_, std::nullopt).value();
  if (command.word != "continue") {
    say(command.word == "who" ? who_lines(club) : "");
    say(command.word == "standings" ? standings_lines(club) : "");
    return std::nullopt;
  }
  if (const auto id = match_to_continue(club.agenda, command.operand)) {
    return GoTo{GoTo::Place::Match, {.venue = Venue::Club, .club_match = *id}};
  }
  if (command.operand.empty()) {
    return GoTo{GoTo::Place::Match, {.resume = true}};
  }
  say(text::format("You have no unfinished match against {}.\n", text::quote(command.operand)));
  return std::nullopt;
}

}  // namespace ttt::view
