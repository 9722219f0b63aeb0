#include "engine/mnk/gomoku/profile.hpp"

namespace ttt::engine::gomoku {
namespace {

Stretch stretch_between(std::size_t before, std::size_t after) {
  Stretch stretch{};
  const auto take_nearest = [&](std::size_t& flank, unsigned bit) {
    const std::size_t content = flank == 0 ? 3 : (flank - 1) % 3;
    stretch.x |= (content & 1U) << bit;
    stretch.o |= (content >> 1U) << bit;
    flank = flank == 0 ? 0 : (flank - 1) / 3;
  };
  for (unsigned distance = 1; distance <= 4; ++distance) {
    take_nearest(before, 4 - distance);
    take_nearest(after, 4 + distance);
  }
  return stretch;
}

}  // namespace

Profile profile_of(Stretch stretch, int win_length) {
  if (win_length == 5) {
    int profile = 0;
    for (std::size_t place = 0; place < place_values.size(); ++place) {
      const auto content =
          static_cast<int>((stretch.x >> place & 1U) + 2 * (stretch.o >> place & 1U));
      profile += (content + 1) % 4 * place_values.at(place_values.size() - 1 - place);
    }
    return static_cast<Profile>(profile);
  }
  const auto shape = [&](Mark mark) {
    return static_cast<std::size_t>(shape_of(stretch, mark, win_length));
  };
  return static_cast<Profile>(flanked_profile_count + shape(Mark::X) * shape_count +
                              shape(Mark::O));
}

const std::vector<PerMark<Prospect>>& prospects_by_profile() {
  static const std::vector<PerMark<Prospect>> table = [] {
    std::vector<PerMark<Prospect>> prospects;
    const auto add = [&](Shape x, Shape o) {
      prospects.push_back({{x, force_of(x)}, {o, force_of(o)}});
    };
    for (std::size_t both = 0; both < flanked_profile_count; ++both) {
      const Stretch stretch = stretch_between(both / flank_count, both % flank_count);
      add(shape_of(stretch, Mark::X, 5), shape_of(stretch, Mark::O, 5));
    }
    for (std::size_t both = 0; both < shape_count * shape_count; ++both) {
      add(static_cast<Shape>(both / shape_count), static_cast<Shape>(both % shape_count));
    }
    return prospects;
  }();
  return table;
}

}  // namespace ttt::engine::gomoku
