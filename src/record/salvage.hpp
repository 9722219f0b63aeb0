#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "ttt/record/codec.hpp"

// A power cut leaves a file that stops in mid-line, or has NUL bytes where data was still to come.
namespace ttt::record {

struct Salvaged {
  Record record;
  std::size_t whole_bytes = 0;  ///< Fewer than were given, if the end was lost.
};

/// As `parse_record`, but such a file is read up to its last whole line.
Result<Salvaged, std::string> salvage(std::string_view bytes, const std::stop_token& stop = {});

/// Up to the first NUL character.
[[nodiscard]] std::string_view before_hole(std::string_view bytes);

/// The text as it is written in a file that starts with these bytes, which may be UTF-16.
[[nodiscard]] std::string encoded_like(std::string_view start, std::string_view text);

/// Where the first line has its version's digit, if that is below this version.
[[nodiscard]] std::optional<std::size_t> earlier_version_at(std::string_view bytes, int version);

}  // namespace ttt::record
