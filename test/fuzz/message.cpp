// A room's lines, one by one and as each side's whole speech to the other.

#include <sys/socket.h>

#include <array>

#include "fuzz/fuzz.hpp"
#include "support/table.hpp"
#include "ttt/room/guest.hpp"
#include "ttt/view/line/transcript.hpp"
#include "view/screen/match/match.hpp"

namespace ttt::test {
namespace {

std::string without_newline(const std::string& line) { return line.substr(0, line.size() - 1); }

void check_line(std::string_view line) {
  if (const auto hello = room::parse_hello(line)) {
    require(room::parse_hello(without_newline(to_line(*hello))) == hello);
  }
  if (const auto notice = room::parse_notice(line)) {
    const std::string written = room::to_line(*notice);
    require(room::to_line(room::parse_notice(without_newline(written)).value()) == written);
  }
  if (const auto request = room::parse_request(line)) {
    require(room::parse_request(without_newline(room::request_line(*request))) == request);
  }
}

void listen_as_guest(std::string_view speech) {
  std::array<int, 2> ends{};
  require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
  const os::FileDescriptor host{ends[0]};
  require(os::write_all(host.get(), speech.substr(0, 4096)));
  room::Visit visit{os::FileDescriptor{ends[1]}, {room::Purpose::Watch}};
  visit.connection().transfer();
  const room::Reply reply = visit.advance().value_or(room::Silence{});
  const auto* welcome = std::get_if<room::Welcome>(&reply);
  if (welcome == nullptr) {
    return;
  }
  Table table{begin(welcome->record.match, RoomState{.own_seat = guest_mark})};
  room::Guest guest{{}, {room::Purpose::Join, name("Bob")}, std::move(visit), welcome->record};
  view::MatchUi ui = view::opening_ui(table.state, Scheme::Coordinates);
  try {
    while (const auto event = guest.next_event(table.state)) {
      table.send(*event);
      for (const Effect& effect : table.effects) {
        require(view::effect_text(table.state, effect, ui.scheme, true).find('\x1b') ==
                std::string::npos);
        view::absorb(ui, table.state, effect);
        if (std::holds_alternative<NextMatch>(effect)) {
          view::absorb(ui, table.state, NewBoard{Scheme::Coordinates});
        }
      }
    }
  } catch (const std::runtime_error&) {
    return;  // The guest gave up on a host that talks nonsense.
  }
  view::Canvas canvas{{80, 24}};
  view::paint_play(canvas, ui, {table.state}, {});
}

/// Whatever a guest may send, it stays text, and does nothing that only the host may do.
void listen_as_host(std::string_view speech) {
  Table host = seated_in_room(host_mark);
  host.state.match.terms.clock = TimeControl{std::chrono::minutes{1}};
  text::LineSplitter lines;
  lines.feed(speech.substr(0, 4096));
  while (const auto line = lines.take()) {
    if (const auto request = room::parse_request(line->text); request && !host.state.ended) {
      host.send(GuestAsked{*request});
      for (const Effect& effect : host.effects) {
        require(view::effect_text(host.state, effect, Scheme::Coordinates, true).find('\x1b') ==
                std::string::npos);
      }
      host.enter(Verb::Agree);
      host.send(Elapsed{std::chrono::seconds{line->text.size()}});
      require(has_both_players(host.state.match) && !host.state.room.value().talk.is_muted);
    }
  }
}

}  // namespace

void fuzz(std::string_view input) {
  check_line(input);
  listen_as_guest(input);
  listen_as_host(input);
}

}  // namespace ttt::test
