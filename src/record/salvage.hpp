#pragma once

#include <stop_token>
#include <string>
#include <string_view>

#include "ttt/record/codec.hpp"

// A power cut leaves a file that stops in mid-line, or has NUL bytes where data was still to come.
namespace ttt::record {

struct Salvaged {
  Record record;
  bool is_cut_short = false;
  /// True if lines follow a damaged part. They cannot be replayed, but someone may want them.
  bool has_lines_beyond_hole = false;
};

/// Reads a record's bytes in the character set that they declare. A file that was cut short is read
/// up to its last whole line.
Result<Salvaged, std::string> salvage(std::string_view bytes, const std::stop_token& stop = {});

}  // namespace ttt::record
