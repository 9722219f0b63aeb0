#include "salvage.hpp"

#include <algorithm>
#include <array>

#include "ttt/record/reader.hpp"
#include "ttt/text/charset.hpp"

namespace ttt::record {
namespace {

/// Anything else at the end of a file is damage of another kind, and is not passed over.
bool could_start_an_event(std::string_view line) {
  constexpr auto words = std::to_array<std::string_view>(
      {"move ", "resign ", "timeout ", "draw ", "claim ", "claim-draw ", "time ", "join ", "level ",
       "help ", "undo", "redo", "round", closed_word, replaced_word});
  return std::ranges::any_of(words, [&](std::string_view word) {
    return word.starts_with(line) || (word.ends_with(' ') && line.starts_with(word));
  });
}

}  // namespace

Result<Salvaged, std::string> salvage(std::string_view bytes, const std::stop_token& stop) {
  const std::string text = text::convert(bytes, text::declared_charset(bytes));
  // A last line that only lacks its newline counts, since editors leave it so.
  auto record = parse_record(text, stop);
  if (record) {
    return Salvaged{*std::move(record)};
  }
  const std::string_view written = std::string_view{text}.substr(0, text.find('\0'));
  const std::string_view whole = written.substr(0, written.find_last_of("\r\n") + 1);
  if (written.size() < text.size() ||
      (whole.size() < text.size() && could_start_an_event(written.substr(whole.size())))) {
    if (auto start = parse_record(whole, stop)) {
      return Salvaged{*std::move(start), true, text.find('\n', whole.size()) != std::string::npos};
    }
  }
  return record.error();
}

}  // namespace ttt::record
