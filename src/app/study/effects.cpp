#include "study/import.hpp"

#include "ttt/record/record_file.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/terminal/key.hpp"

namespace ttt::app {
namespace {

/// This round alone, as a match of its own. Any of its moves may have been tried out on the study
/// board, so they count as given.
std::string as_record(const Match& match, const MoveTree& tree) {
  const Round& round = match.round;
  MoveTree main_line;
  grow(main_line, cells_of(round));
  const Terms terms{match.terms.rules, round.opening().turn() == Mark::X ? Start::X : Start::O};
  record::Record record{{.opening = start_match(terms, match.seats, match.computer),
                         .tree = tree != main_line ? tree : MoveTree{}}};
  give_round(record, round);
  return to_text(record);
}

}  // namespace

Event import_pasted(const Import& order) {
  std::string text = order.text;
  std::ranges::replace(text, '\r', '\n');  // As terminals send the ends of lines.
  const auto game = order.text.size() < view::max_pasted_bytes
                        ? read_game(text, {order.asked})
                        : std::string{"a paste can hold less than 64 KiB; open it as a file"};
  if (game) {
    return *game;
  }
  // The remedy follows the cause, and is left out if it is an option, which cannot be given here.
  const std::string& error = game.error();
  const std::size_t option = error.rfind(" --");
  const std::size_t end = option == std::string::npos ? option : error.find_last_of(";,", option);
  return Notice{text::format("Not read: {}.", text::printable(error.substr(0, end)))};
}

Notice save_game(const SaveGame& game) {
  const std::string text = as_record(game.match, game.tree);
  for (int number = 1;; ++number) {
    const std::string name = text::format("study-{}.ttt", number);
    const auto file = record::RecordFile::create(std::filesystem::path{"."} / name, text);
    if (file) {
      return {"Saved in this folder. To open it: ttt study " + name};
    }
    if (file.error() != std::errc::file_exists) {
      return {text::format("Not saved in this folder: {}.", text::fold(file.error().message()))};
    }
  }
}

}  // namespace ttt::app
