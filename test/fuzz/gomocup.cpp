// What a Gomocup manager sends.

#include "fuzz/fuzz.hpp"
#include "ttt/engine/gomocup/brain.hpp"

namespace ttt::test {

void fuzz(std::string_view input) {
  engine::gomocup::Brain brain{"0", [](const Board& board, const engine::Limits& limits) {
                                 require(!board.is_over() && limits.think.count() >= 0);
                                 return engine::Choice{free_cells(board).front()};
                               }};
  text::LineSplitter lines = engine::gomocup::command_splitter();
  lines.feed(input);
  lines.finish();
  while (const auto line = lines.take()) {
    if (auto answer = brain.answer(*line)) {
      answer->erase(0, answer->starts_with("MESSAGE ") ? answer->find('\n') + 1 : 0);
      require(!answer->empty() && text::printable(*answer) == *answer);
    }
  }
}

}  // namespace ttt::test
