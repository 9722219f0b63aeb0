// A record from a file.

#include "fuzz/fuzz.hpp"
#include "ttt/record/reader.hpp"

namespace ttt::test {

void fuzz(std::string_view input) {
  const auto loaded = record::parse_record(input);
  if (!loaded) {
    require(loaded.error().starts_with("line "));
    require(text::printable(loaded.error()) == loaded.error());
    return;
  }
  const auto again = record::parse_record(to_text(*loaded));
  require(again && again->match == loaded->match && again->heading == loaded->heading &&
          again->history == loaded->history);
}

}  // namespace ttt::test
