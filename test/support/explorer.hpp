#pragma once

#include "support/keys.hpp"
#include "support/seated_player.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {

enum class Visit { Own, AsMember, AsOrganiser };

/// A seated player whose jobs are done at once, in a small world with rooms and past games.
class Explorer : public SeatedPlayer {
 public:
  Explorer(view::Size size, Visit visit) : SeatedPlayer{size} {
    saved = {after_moves(alice_and_bob(), {5})};
    stored.ladder = {{name("Player 1"), {}, Level{1}}};
    stored.days[today - std::chrono::days{1}].solved = true;
    if (visit == Visit::Own) {
      open_home();
    } else {
      const bool is_member = visit == Visit::AsMember;
      begin_with(nav::start_in_club({{.shared_account = is_member}}, true,
                                    {.is_organiser = !is_member, .server_notes = ""}));
      hear(busy_club());
    }
    settle();
  }

  /// Waits long enough afterwards for a lone Esc to count, and for the next key to be meant.
  void press(std::string_view bytes) {
    send_bytes(bytes);
    wait(std::chrono::seconds{1});
    settle();
  }

  void click_at(view::Point point) {
    const std::string place =
        "\x1b[<0;" + std::to_string(point.x + 1) + ";" + std::to_string(point.y + 1);
    press(place + "M" + place + "m");
  }

 private:
  using Answer = std::optional<Event>;

  static ClubUpdate busy_club() {
    using enum Activity;
    return {{{name("Alice"), InLobby, "", false, {1}},
             {name("Bob"), InLobby},
             {name("Player 1"), Playing, "Player 2", true, {0, 0, 1}},
             {name("Player 2"), Playing, "Player 1", true},
             {name("Robert"), Removed}},
            {.challenges = {{name("Bob"), {}}},
             .matches = {{MatchId{1}, name("Bob"), {}, true}},
             .tournament = Tournament{1, {.clock = tournament_clock}, 0},
             .join_line = "ssh -p 2323 k7m2q-x9fq4-4tzn8@192.168.1.5"}};
  }

  static Match won() { return after_moves(alice_and_bob(), {1, 4, 2, 5, 3}); }

  static Finding finding(const nav::Think& job) {
    const Round& round = job.match.round;
    const Cell first = round.is_over() ? Cell{} : legal_moves(round.board()).front();
    return job.search.purpose == Search::Purpose::Hint ? Finding{Hint{{Fact{first}}}} : first;
  }

  /// At one of the rooms the player is connected already.
  static Answer answer_call(const nav::CallRoom& call) {
    const MatchRequest& request = call.asked.request;
    if (request.room == "bob/tea" && !call.takes_over) {
      return Notice{"Take over?", Notice::Question::TakeOver};
    }
    const std::optional<Mark> seat = request.venue == Venue::Host ? host_mark : guest_mark;
    State state = seated_in_room(request.venue == Venue::Watch ? std::nullopt : seat).state;
    if (request.by_ssh) {
      state.match.seats[guest_mark].occupant = Occupant::Nobody;
      state.room.value().connected[guest_mark] = false;
      state.room.value().invitation = {"ssh -p 2323 k7m2q-x9fq4-4tzn8@192.168.1.5",
                                       "ssh -p 2323 h5dk0-65fz2-1xcsv@192.168.1.5",
                                       {"10.8.0.2"},
                                       "SHA256:key"};
    }
    if (request.venue == Venue::Host) {
      state.room.value().watcher_names = {{1, "Robert"}};
      state.room.value().watchers = 1;
    }
    return Started{state};
  }

  [[nodiscard]] Answer answer(const nav::Job& job) const {
    return visit_cases(
        job,
        [](const nav::Think& it) -> Answer {
          return Found{it.search.ticket, finding(it)};
        },
        [&](const nav::FindSaved&) -> Answer { return FoundSaved{saved}; },
        [](const nav::FindRooms& it) {
          const std::vector<RoomChoice> rooms{{"bob/lunch", "free", true, "Bob"},
                                              {"bob/tea", "taken", false, "Bob"}};
          return it.after.count() == 0 ? Answer{FoundRooms{rooms}} : std::nullopt;
        },
        [](const nav::CallRoom& call) { return answer_call(call); },
        [&](const nav::ReadHistory&) -> Answer {
          return FoundHistory{{{.file = "a.ttt", .match = won(), .goes_on = true},
                               {.file = "b.ttt", .match = won(), .in_play = true},
                               {.file = "damaged.ttt"}}};
        },
        [](const nav::ReadRound& it) -> Answer {
          Match match = won();
          match.earlier_rounds.draws = it.number - 1;
          return it.file == "damaged.ttt" ? Answer{Failed{"it is damaged"}} : PastRound{match, 2};
        },
        [](JudgementOrder order) -> Answer {
          order.shown.reset();  // Ranking the moves at each key would take most of the time.
          Judgement found = engine::deepen(order, {.nodes = 1, .table_bytes = 1});
          found.is_final = true;
          return found;
        },
        [](const PuzzleOrder& order) -> Answer { return puzzle_in(order.rules); },
        [](const DailyOrder& order) -> Answer { return puzzle_in(daily_kind(order.day).rules); },
        [](const SolutionOrder& order) -> Answer {
          return FoundSolution{engine::solve_puzzle(order)};
        },
        [](const PuzzleTry& it) -> Answer {
          return PuzzleAnswer{it.moves_left > 0, legal_moves(it.board).front()};
        },
        [](const auto&) { return Answer{}; });
  }

  static int key_of(const Rules& rules) {
    return rules.cell_count() * 10 + static_cast<int>(rules.game());
  }

  static std::map<int, Puzzle> puzzles_by_game() {
    std::map<int, Puzzle> puzzles;
    for (const NamedGame& game : named_games()) {
      if (game.puzzle_lengths) {
        puzzles[key_of(game.rules)] = engine::make_puzzle({game.rules, 1, 1});
      }
    }
    return puzzles;
  }

  static Puzzle puzzle_in(const Rules& rules) {
    static const std::map<int, Puzzle> puzzles = puzzles_by_game();
    return puzzles.at(key_of(rules));
  }

  void settle() {
    if (is_at<nav::Opening>() && whereabouts(navigation).match) {
      State state = seated_in_room(Mark::X).state;
      state.room.value().reach = Reach::Club;
      hear(Started{state});
    }
    while (const auto job = exit ? std::nullopt : wanted_job(navigation)) {
      const Answer input = answer(*job);
      if (!input) {
        return;
      }
      hear(*input);
    }
  }
};

}  // namespace ttt::test
