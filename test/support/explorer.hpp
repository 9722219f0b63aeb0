#pragma once

#include "engine/coach/puzzles.hpp"
#include "engine/coach/review.hpp"
#include "support/keys.hpp"
#include "support/seated_player.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {

/// A seated player whose jobs are done at once, in a small world with rooms and past games.
class Explorer : public SeatedPlayer {
 public:
  Explorer(view::Size size, bool shared_account) : SeatedPlayer{size} {
    saved = {after_moves(alice_and_bob(), {5})};
    stored.ladder = {{name("Player 1"), {}, 1}};
    stored.days[today - std::chrono::days{1}].solved = true;
    open_home({}, shared_account);
    settle();
  }

  /// Waits long enough afterwards for a lone Esc to count, and for the next key to be meant.
  void press(std::string_view bytes) {
    screens.receive(bytes, now);
    wait(std::chrono::seconds{1});
    settle();
  }

  void click_at(view::Point point) {
    const std::string place =
        "\x1b[<0;" + std::to_string(point.x + 1) + ";" + std::to_string(point.y + 1);
    press(place + "M" + place + "m");
  }

 private:
  using Answer = std::optional<nav::Input>;

  static Match won() { return after_moves(alice_and_bob(), {1, 4, 2, 5, 3}); }

  static Finding finding(const nav::Think& job) {
    const Round& round = job.match.round;
    const Cell first = round.is_over() ? Cell{} : legal_moves(round.board()).front();
    return job.search.purpose == Search::Purpose::Hint ? Finding{Hint{first}} : first;
  }

  /// At one of the rooms the player is connected already.
  static Answer answer_call(const nav::CallRoom& call) {
    const Plan& plan = call.asked.plan;
    if (plan.room == "bob/tea" && !call.takes_over) {
      return nav::Notice{"Take over?", true};
    }
    const std::optional<Mark> seat = plan.venue == Venue::Host ? host_mark : guest_mark;
    State state = seated_in_room(plan.venue == Venue::Watch ? std::nullopt : seat).state;
    if (plan.by_ssh) {
      state.match.seats[guest_mark].occupant = Occupant::Nobody;
      state.room.value().connected[guest_mark] = false;
      state.room.value().invitation = {
          "ssh -p 2323 k7m2q-x9fq4-4tzn8@192.168.1.5", {"10.8.0.2"}, "SHA256:key"};
    }
    return nav::Started{state};
  }

  [[nodiscard]] Answer answer(const nav::Job& job) const {
    return visit_cases(
        job,
        [](const nav::Think& it) -> Answer {
          return Found{it.search.ticket, finding(it)};
        },
        [&](const nav::FindSaved&) -> Answer { return nav::FoundSaved{saved}; },
        [](const nav::FindRooms& it) {
          const std::vector<view::RoomChoice> rooms{{"bob/lunch", "free", true, "Bob"},
                                                    {"bob/tea", "taken", false, "Bob"}};
          return it.after.count() == 0 ? Answer{rooms} : std::nullopt;
        },
        [](const nav::CallRoom& call) { return answer_call(call); },
        [&](const nav::ReadHistory&) -> Answer {
          return std::vector<PastMatch>{{.file = "a.ttt", .match = won(), .goes_on = true},
                                        {.file = "b.ttt", .match = won(), .in_play = true},
                                        {.file = "damaged.ttt"}};
        },
        [](const nav::ReadRound& it) -> Answer {
          Match match = won();
          match.earlier_rounds.draws = it.number - 1;
          return it.file == "damaged.ttt" ? Answer{nav::Failed{"it is damaged"}}
                                          : PastRound{match, 2};
        },
        [](JudgementOrder order) -> Answer {
          order.shown.reset();  // Ranking the moves at each key would take most of the time.
          Judgement found = engine::deepen(order, {.nodes = 1, .table_bytes = 1});
          found.is_final = true;
          return StudyEvent{found};
        },
        [](const PuzzleOrder& order) -> Answer { return puzzle_in(order.rules); },
        [](const DailyOrder& order) -> Answer { return puzzle_in(daily_kind(order.day).rules); },
        [](const SolutionOrder& order) -> Answer { return engine::solve_puzzle(order); },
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
