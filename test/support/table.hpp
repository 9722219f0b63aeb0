#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "support/games.hpp"
#include "ttt/controller/controller.hpp"

namespace ttt::test {

/// Drives the controller, and keeps what the latest event brought about.
struct Table {
  State state = begin(alice_and_bob());
  std::vector<Effect> effects;

  void send(const Event& event) {
    Transition next = update(state, event);
    state = std::move(next.state);
    effects = std::move(next.effects);
  }

  void enter(const Command& command) { send(Entered{command}); }

  void play(std::initializer_list<int> numbers) {
    for (const int number : numbers) {
      enter(cell(number));
    }
  }

  [[nodiscard]] std::string board() const { return diagram(state.match.round.board()); }

  [[nodiscard]] std::optional<Refusal> refusal() const {
    for (const Effect& effect : effects) {
      if (const auto* refused = std::get_if<Refused>(&effect)) {
        return refused->refusal;
      }
      if (const auto* answer = std::get_if<AnswerGuest>(&effect)) {
        return answer->refusal;
      }
    }
    return std::nullopt;
  }
};

inline Table against_computer(Mark computer = Mark::O) {
  Match match = alice_and_bob();
  match.seats[computer].occupant = Occupant::Computer;
  return {begin(match)};
}

inline Table seated_in_room(std::optional<Mark> seat, std::initializer_list<int> moves = {}) {
  return {begin(after_moves(alice_and_bob(), moves),
                RoomState{.address = "alice/lunch", .own_seat = seat, .connected = {true, true}})};
}

}  // namespace ttt::test
