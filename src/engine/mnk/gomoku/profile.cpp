#include "mnk/gomoku/profile.hpp"
#include <bit>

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

/// The side whose mark is on a long flank's fifth square, if that matters.
std::optional<Mark> fifth_of(std::size_t flank) {
  return flank < flank_count ? std::nullopt
                             : std::optional{both_marks.at((flank - flank_count) / 16)};
}

std::size_t first_four_of(std::size_t long_flank) {
  const auto mark = fifth_of(long_flank);
  std::size_t flank = mark ? 0 : long_flank;
  for (unsigned square = 4; mark && square-- > 0;) {
    const bool is_marked = ((long_flank - flank_count) >> square & 1U) != 0;
    flank = 3 * flank + (is_marked ? 2 + static_cast<std::size_t>(*mark) : 1);
  }
  return flank;
}

/// From the bits of five squares, the nearest lowest.
std::size_t long_flank_of(unsigned x, unsigned o) {
  if (x >= 16 && o == 0) {
    return flank_count + x - 16;
  }
  if (o >= 16 && x == 0) {
    return flank_count + o;
  }
  std::size_t flank = 0;
  for (unsigned square = 4; square-- > 0;) {
    const unsigned content = (x >> square & 1U) + 2 * (o >> square & 1U);
    flank = content == 3 ? 0 : 3 * flank + content + 1;
  }
  return flank;
}

Prospect prospect_under(Rule rule, std::size_t before, std::size_t after, Mark mark) {
  const Stretch stretch = stretch_between(first_four_of(before), first_four_of(after));
  // The side's marks on all eleven squares, with the one in the middle.
  const auto own = static_cast<unsigned>((stretch[mark] & ~stretch[other(mark)]) << 1U) | 1U << 5U |
                   (fifth_of(before) == mark ? 1U : 0U) |
                   (fifth_of(after) == mark ? 1U << 10U : 0U);
  const bool has_fouls = rule == Rule::Renju && mark == Mark::X;
  const Shape shape =
      shape_of(stretch, mark, five, has_fouls || rule == Rule::Standard ? own | own >> 6U : 0);
  const int run = std::countr_one(own >> 5U) + std::countl_one(own << 27U);
  const bool is_foul = run > five || (shape == Shape::OpenFour && run < 4);
  return {shape, has_fouls && is_foul ? foul_force : force_of(shape)};
}

std::vector<PerMark<Prospect>> long_prospects(Rule rule) {
  std::vector<PerMark<Prospect>> prospects;
  for (std::size_t before = 0; before < long_flank_count; ++before) {
    for (std::size_t after = 0; after < long_flank_count; ++after) {
      prospects.push_back({prospect_under(rule, before, after, Mark::X),
                           prospect_under(rule, before, after, Mark::O)});
    }
  }
  return prospects;
}

}  // namespace

const FlankNumbers& long_flank_numbers() {
  static const FlankNumbers numbers = [] {
    const auto mirrored = [](unsigned bits) {
      return (bits & 1U) << 4U | (bits & 2U) << 2U | (bits & 4U) | (bits >> 2U & 2U) | bits >> 4U;
    };
    FlankNumbers table{};
    for (unsigned both = 0; both < 1024; ++both) {
      table[0].at(both) =
          static_cast<std::uint8_t>(long_flank_of(mirrored(both % 32), mirrored(both / 32)));
      table[1].at(both) = static_cast<std::uint8_t>(long_flank_of(both % 32, both / 32));
    }
    return table;
  }();
  return numbers;
}

std::size_t shortened(std::size_t profile, Rule rule) {
  return rule == Rule::Freestyle ? profile
                                 : first_four_of(profile / long_flank_count) * flank_count +
                                       first_four_of(profile % long_flank_count);
}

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

const std::vector<PerMark<Prospect>>& prospects_by_profile(Rule rule) {
  if (rule == Rule::Standard) {
    static const auto standard = long_prospects(rule);
    return standard;
  }
  if (rule == Rule::Renju) {
    static const auto renju = long_prospects(rule);
    return renju;
  }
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
