#include "app/study/effects.hpp"

#include "app/study/import.hpp"
#include "os/locale.hpp"
#include "ttt/record/record_file.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/screen/key.hpp"
#include "view/wording/places.hpp"

namespace ttt::app {
namespace {

/// Of this round alone, as a match of its own.
std::string as_record(const Match& match) {
  const Round& round = match.round;
  const Terms terms{match.terms.rules, round.opening().turn() == Mark::X ? Start::X : Start::O};
  record::Record record{{.opening = start_match(terms, match.seats, match.computer)}};
  for (const Step& step : round.steps()) {
    append(record, step.cell ? Action{Move{step.by, *step.cell}} : Resignation{step.by});
  }
  return to_text(record);
}

}  // namespace

nav::Input import_pasted(const nav::Import& order) {
  std::string text = os::from_locale(order.text);
  std::ranges::replace(text, '\r', '\n');  // As terminals send the ends of lines.
  Options options = order.asked;
  const auto match = order.text.size() < view::max_pasted_bytes
                         ? read_game(text, options)
                         : std::string{"a paste can hold less than 64 KiB; open it as a file"};
  if (!match) {
    return nav::Notice{"Not read: " + text::printable(match.error()) + "."};
  }
  return nav::Imported{*match, view::menu_scheme(match->terms.rules, options.plan.scheme)};
}

nav::Notice save_game(const Match& match) {
  // A record cannot hold a position that was set up.
  const bool is_set_up = match.round.opening().move_count() > 0;
  const std::string text = is_set_up ? view::study_command(match.round) + "\n" : as_record(match);
  for (int number = 1;; ++number) {
    const std::string name = "study-" + std::to_string(number) + (is_set_up ? ".txt" : ".ttt");
    const auto file = record::RecordFile::create(std::filesystem::path{"."} / name, text);
    if (file) {
      return {"Saved in this folder. To open it: ttt study " + name};
    }
    if (file.error() != std::errc::file_exists) {
      return {"Not saved in this folder: " + text::fold(file.error().message()) + "."};
    }
  }
}

}  // namespace ttt::app
