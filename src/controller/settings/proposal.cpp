// Reads the words with which line mode proposes a room's next match.

#include "ttt/controller/settings/form.hpp"

namespace ttt {
namespace {

constexpr std::array options_for_rules{"--game",   "--size",    "--win",   "--clock",
                                       "--rounds", "--best-of", "--start", "--rule"};

/// The value of each option, by its flag. Words before any option are the game's name.
std::map<std::string, std::string> rule_options_in(std::string_view typed) {
  std::string words = text::fold(typed);
  if (const std::size_t plus = words.find('+'); plus != std::string::npos) {
    words = text::format("{}+{}", text::trim(words.substr(0, plus)),
                         text::trim(words.substr(plus + 1)));
  }
  std::map<std::string, std::string> options;
  std::string option = "--game";
  for (text::Split split = text::split_word(words); !split.word.empty();
       split = text::split_word(split.rest)) {
    const std::string word{split.word};
    if (const std::string flag = word.starts_with("--") ? word : "--" + word;
        std::ranges::count(options_for_rules, flag) > 0) {
      option = flag;
      options[option].clear();
      continue;
    }
    const bool is_unasked = option == "--game" || !options[option].empty();
    if (is_unasked && text::is_digits(word.substr(0, 1))) {
      option = word.find('+') != std::string::npos ? "--clock" : "--size";
    }
    option = rule_words.find(word) ? "--rule" : option;
    options[option] += (options[option].empty() ? "" : " ") + word;
  }
  return options;
}

}  // namespace

Result<Terms, std::string> read_proposal(const Terms& terms, std::string_view typed) {
  const auto options = rule_options_in(typed);
  Settings settings{.request = {.terms = terms, .own_board = !options.contains("--game")}};
  for (const Setting& setting : all_settings()) {
    if (const auto given = options.find(std::string{setting.flag.name}); given != options.end()) {
      settings.request.chosen = settings.request.chosen + setting.question.field.value();
      if (Cause cause = setting.read(settings, given->second)) {
        return *std::move(cause);
      }
    }
  }
  return settings.request.terms;
}

}  // namespace ttt
