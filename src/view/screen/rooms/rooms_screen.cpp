#include "view/screen/rooms/rooms_screen.hpp"

#include "view/screen/drawing/menu.hpp"
#include "view/screen/form/form_screen.hpp"

namespace ttt::view {
namespace {

class RoomsScreen {
 public:
  Outcome press(const Key& key, const Context& context) {
    if (is_quit(key)) {
      return Request{Destination::Shell};
    }
    if (key.kind == Key::Kind::Escape) {
      return Back{};
    }
    Menu shown = menu();
    const bool opens = press_in_menu(shown, key, context.window);
    selected_ = shown.selected == 0 ? "" : rooms_->at(shown.selected - 1).address;
    if (!opens) {
      return {};
    }
    return Open{shown.items.at(shown.selected).label,
                shown.selected == 0 ? host_form(context)
                                    : guest_form(context, rooms_->at(shown.selected - 1))};
  }

  void paint(Canvas& canvas, const Context& /*context*/) const { paint_menu(canvas, menu()); }

  void hear(const News& news, const Context& /*context*/) {
    if (const auto* rooms = std::get_if<std::vector<RoomChoice>>(&news)) {
      rooms_ = *rooms;
    }
  }

  [[nodiscard]] static std::optional<Lookup> wanted() { return Lookup::Rooms; }

 private:
  [[nodiscard]] Menu menu() const {
    Menu shown{
        .title = "Play another login",
        .items = {{"Host a room", "Someone on this machine joins it"}},
        .message = rooms_ && rooms_->empty() ? "No room is open to you yet." : "",
        .keys = {{"Up/Down", "choose", 2}, {"Enter", "open"}, {"Esc", "back"}, {"q", "quit", 1}}};
    for (const RoomChoice& room : rooms_.value_or(std::vector<RoomChoice>{})) {
      shown.selected = room.address == selected_ ? shown.items.size() : shown.selected;
      shown.items.push_back({room.address, room.description, true});
    }
    return shown;
  }

  std::optional<std::vector<RoomChoice>> rooms_;
  std::string selected_;  ///< By address, since rooms come and go. Empty for hosting.
};

}  // namespace

Screen rooms_screen(const Context& /*context*/) { return Screen{RoomsScreen{}}; }

}  // namespace ttt::view
