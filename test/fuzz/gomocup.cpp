// What a Gomocup manager sends.

#include "engine/gomocup/brain.hpp"
#include "fuzz/fuzz.hpp"

namespace ttt::test {

void fuzz(std::string_view input) {
  engine::gomocup::Brain brain{"0", [](const Board& board, const engine::Limits& limits) {
                                 require(!board.is_over() && limits.think.count() >= 0);
                                 return free_cells(board).front();
                               }};
  text::LineSplitter lines;
  lines.feed(input);
  lines.finish();
  while (const auto line = lines.take()) {
    const auto answer = brain.answer(*line);
    require(!answer || (!answer->empty() && text::printable(*answer) == *answer));
  }
}

}  // namespace ttt::test
