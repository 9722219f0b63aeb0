#include "record/salvage.hpp"

#include <algorithm>
#include <array>

#include "ttt/record/reader.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::record {
namespace {

std::string_view whole_lines(std::string_view bytes) {
  const std::string newline = encoded_like(bytes, "\n");
  const std::string carriage_return = encoded_like(bytes, "\r");
  bytes.remove_suffix(bytes.size() % newline.size());
  while (!bytes.empty() && !bytes.ends_with(newline) && !bytes.ends_with(carriage_return)) {
    bytes.remove_suffix(newline.size());
  }
  return bytes;
}

/// Anything else at the end of a file is damage of another kind, and is not passed over.
bool could_start_an_event(std::string_view unended) {
  constexpr std::array<std::string_view, 8> words{"move ", "resign ", "join ", "level ",
                                                  "undo",  "redo",    "round", closed_word};
  std::string line{unended};
  std::erase(line, '\0');  // The other halves of UTF-16.
  return std::ranges::any_of(words, [&](std::string_view word) {
    return word.starts_with(line) || (word.ends_with(' ') && line.starts_with(word));
  });
}

}  // namespace

std::string encoded_like(std::string_view start, std::string_view text) {
  const bool big_endian = start.starts_with("\xFE\xFF");
  return big_endian || start.starts_with("\xFF\xFE") ? text::to_utf16(text, big_endian)
                                                     : std::string{text};
}

std::string_view before_hole(std::string_view bytes) {
  const std::string nul(encoded_like(bytes, " ").size(), '\0');
  std::size_t at = bytes.find(nul);
  while (at != std::string_view::npos && at % nul.size() != 0) {
    at = bytes.find(nul, at + 1);
  }
  return bytes.substr(0, at);
}

Result<Salvaged, std::string> salvage(std::string_view bytes, const std::stop_token& stop) {
  // A last line that only lacks its newline counts, since editors leave it so.
  auto record = parse_record(bytes, stop);
  if (record) {
    return Salvaged{*std::move(record), bytes.size()};
  }
  const std::string_view written = before_hole(bytes);
  const std::string_view whole = whole_lines(written);
  if (written.size() < bytes.size() ||
      (whole.size() < bytes.size() && could_start_an_event(bytes.substr(whole.size())))) {
    if (auto start = parse_record(whole, stop)) {
      return Salvaged{*std::move(start), whole.size()};
    }
  }
  return record.error();
}

std::optional<std::size_t> earlier_version_at(std::string_view bytes, int version) {
  constexpr std::string_view blank_or_order_mark{" \t\r\n\xEF\xBB\xBF\xFE\xFF\0", 10};
  const std::size_t at =
      bytes.find_first_of("123456789\r\n", bytes.find_first_not_of(blank_or_order_mark));
  return at < bytes.size() && bytes[at] >= '1' && bytes[at] < '0' + version ? std::optional{at}
                                                                            : std::nullopt;
}

}  // namespace ttt::record
