#include "view/screen/form/form_screen.hpp"

#include "view/screen/form/recall.hpp"

namespace ttt::view {
namespace {

struct FormScreen {
  StartScreen form;
  bool introduces = false;

  Outcome press(const Key& key, const Context& context) {
    if (key.kind == Key::Kind::Escape) {
      return Back{};
    }
    form.press(key, context.window);
    if (!form.is_done()) {
      return {};
    }
    if (!form.plan()) {
      return Request{Destination::Shell};
    }
    return introduces ? Request{Introduction{form.plan()->own_name.value()}}
                      : Request{*form.plan()};
  }

  void paint(Canvas& canvas, const Context& /*context*/) const { form.paint(canvas); }

  [[nodiscard]] bool takes_text() const { return form.takes_text(); }

  void hear(const News& news, const Context& /*context*/) {
    if (const auto* setback = std::get_if<Setback>(&news)) {
      form.reopen(setback->cause);
    }
  }
};

Screen form_about(Topic topic, const Plan& plan, const Lobby& lobby) {
  StartScreen form{StartForm{topic, recalled(plan, lobby), lobby}};
  if (topic == Topic::TwoPlayers) {
    // A recalled name is only a suggestion, so it takes one that was given to skip the first row.
    const bool only_x_is_known = (plan.names.x || plan.own_name) && !plan.names.o;
    form.focus(only_x_is_known ? Field::NameO : Field::NameX);
  }
  return form_screen(std::move(form));
}

}  // namespace

Screen form_screen(StartScreen form) { return Screen{FormScreen{std::move(form)}}; }

Screen visitor_form(const Context& context) {
  return Screen{
      FormScreen{StartScreen{StartForm{Topic::Visitor, context.plan, context.lobby}}, true}};
}

Screen two_players_form(const Context& context) {
  Plan plan = context.plan;
  plan.computer = {};
  return form_about(Topic::TwoPlayers, plan, context.lobby);
}

Screen computer_form(const Context& context) {
  Plan plan = context.plan;
  if (!plan.computer.x && !plan.computer.o) {
    plan.computer.o = true;
    plan.names.o.reset();  // It was given to a person.
  }
  return form_about(Topic::Computer, plan, context.lobby);
}

Screen host_form(const Context& context) {
  Plan plan = context.plan;
  plan.venue = Venue::Host;
  if (context.lobby.default_room) {
    plan.room = context.lobby.default_room();
  }
  return form_about(Topic::Host, plan, context.lobby);
}

Plan plan_to_enter(const Context& context, const RoomChoice& room) {
  Plan plan = context.plan;
  const bool returns = holds_seat(context, room);
  plan.venue = room.seat_free || returns ? Venue::Join : Venue::Watch;
  plan.room = room.address;
  plan.own_name = returns ? room.own_seat : plan.own_name;
  return plan;
}

bool holds_seat(const Context& context, const RoomChoice& room) {
  return room.own_seat && (!context.lobby.shared_account || room.own_seat == context.plan.own_name);
}

Screen guest_form(const Context& context, const RoomChoice& room) {
  return form_screen(
      StartScreen{StartForm{Topic::Guest, plan_to_enter(context, room), context.lobby}});
}

}  // namespace ttt::view
