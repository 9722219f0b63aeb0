#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "support/games.hpp"
#include "ttt/controller/match/controller.hpp"
#include "ttt/model/one_of.hpp"

namespace ttt::test {

/// Drives the controller, and keeps what the latest event brought about.
struct Table {
  State state = begin(alice_and_bob());
  std::vector<Effect> effects;

  void send(const MatchEvent auto& event) {
    MatchChange next = update(state, event);
    state = std::move(next.state);
    effects = std::move(next.effects);
  }

  void send(const Event& event) {
    visit_cases(
        event, [&](const MatchEvent auto& it) { this->send(it); },
        [](const auto&) { throw std::logic_error{"no event of a match"}; });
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

/// A member who has come in, and whose records are in this folder.
inline Settings as_member(const Name& member, const Path& folder, MatchRequest request = {}) {
  request.own_name = member;
  return {{.shared_account = true, .visitor = member, .member_folder = folder}, request};
}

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
