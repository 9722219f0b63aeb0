// Progress as lines, and back.

#include "ttt/record/progress_file.hpp"

#include "ttt/model/games/games.hpp"
#include "ttt/text/charset.hpp"
#include "ttt/text/line_splitter.hpp"

namespace ttt::record {
namespace {

using text::split_word;

constexpr std::array<std::pair<std::string_view, bool PuzzleResult::*>, 5> result_words{
    {{"missed", &PuzzleResult::missed},
     {"hinted", &PuzzleResult::hinted},
     {"shown", &PuzzleResult::shown},
     {"solved", &PuzzleResult::solved},
     {"late", &PuzzleResult::solved_late}}};

/// Its word, or else "6x7/4". Any rule but freestyle follows, as in "gomoku:renju".
std::string game_word(const Rules& rules) {
  const NamedGame* named = named_game(rules);
  const std::string word = named != nullptr && !named->word.empty()
                               ? named->word
                               : text::format("{}/{}", to_string(rules.size()), rules.win_length());
  return rules.rule() == Rule::Freestyle ? word : word + ":" + rule_words[rules.rule()];
}

std::optional<Rules> game_called(std::string_view words) {
  const std::string_view word = words.substr(0, words.find(':'));
  const auto rule =
      word == words ? Rule::Freestyle : rule_words.find(words.substr(word.size() + 1));
  const auto named = std::ranges::find(named_games(), word, &NamedGame::word);
  const std::size_t slash = word.find('/');
  const auto board = named != named_games().end() && !word.empty()
                         ? named->rules
                         : Rules::make(parse_size(word.substr(0, slash)).value_or(BoardSize{0, 0}),
                                       text::parse_number<int>(word.substr(slash + 1)).value_or(0));
  const auto rules = board && rule ? board->under(*rule) : std::string{};
  return rules ? std::optional{*rules} : std::nullopt;
}

void read_day(Progress& progress, std::string_view date, std::string_view word) {
  const auto day = parse_day(date);
  for (const auto& [known, flag] : result_words) {
    if (day && word == known) {
      progress.days[*day].*flag = true;
    }
  }
}

/// The name stands between the third word and the last, and keeps its letter case.
void read_ladder(Progress& progress, std::string_view line) {
  const auto [game, after_game] = split_word(split_word(line).rest);
  const auto [rank, rest] = split_word(after_game);
  text::Split last = split_word(rest);
  while (!last.rest.empty()) {
    last = split_word(last.rest);
  }
  const std::string outcome = text::fold(last.word);
  const auto rules = game_called(text::fold(game));
  const auto level = parse_level(rank);
  const auto name = Name::parse(rest.substr(0, rest.size() - last.word.size()));
  if (rules && level && name && (outcome == "won" || outcome == "drawn")) {
    progress.ladder.insert({*name, *rules, *level, outcome == "drawn"});
  }
}

void read_progress_line(ProgressFile& file, const std::string& line) {
  Progress& progress = file.progress;
  const std::string folded = text::fold(line);
  const auto [kind, operands] = split_word(folded);
  const auto [subject, rest] = split_word(operands);
  if (kind == "day") {
    read_day(progress, subject, rest);
  } else if (kind == "ladder") {
    read_ladder(progress, line);
  } else if (const auto rules = kind == "practice" ? game_called(subject) : std::nullopt) {
    const auto [number, outcome] = split_word(rest);
    if (const auto moves = text::parse_number<int>(number); moves && outcome == "solved") {
      progress.practised.insert({*rules, *moves});
    }
  } else if (const auto scheme = kind == "input" ? scheme_words.find(rest) : std::nullopt) {
    progress.small_scheme = subject == "small" ? scheme : progress.small_scheme;
    progress.large_scheme = subject == "large" ? scheme : progress.large_scheme;
  } else if (kind == "ttt" && subject == "progress") {
    file.version = std::max(file.version, text::parse_number<int>(rest).value_or(0));
  } else if (folded == "records read") {
    file.has_read_records = true;
  }
}

}  // namespace

ProgressFile parse_progress(std::string_view content) {
  const std::string bytes = text::convert(content, text::declared_charset(content));
  constexpr std::size_t piece = 512;  // The splitter holds all the lines that it is fed.
  ProgressFile file;
  text::LineSplitter lines;
  for (std::size_t at = 0; at < bytes.size() + piece; at += piece) {
    at < bytes.size() ? lines.feed(bytes.substr(at, piece)) : lines.finish();
    while (const auto line = lines.take()) {
      read_progress_line(file, line->text);
    }
  }
  return file;
}

std::string progress_lines(const Progress& known, const Progress& news) {
  std::string lines;
  const auto add = [&](bool is_new, const std::vector<std::string>& words) {
    lines += is_new ? text::join(words, " ") + "\n" : "";
  };
  for (const auto& [day, result] : news.days) {
    for (const auto& [word, flag] : result_words) {
      add(result.*flag && !(result_on(known, day).*flag),
          {"day", to_string(day), std::string{word}});
    }
  }
  for (const PuzzleKind& it : news.practised) {
    add(!known.practised.contains(it),
        {"practice", game_word(it.rules), std::to_string(it.moves), "solved"});
  }
  for (const LadderStep& it : news.ladder) {
    add(!known.ladder.contains(it),
        {"ladder", game_word(it.rules), std::to_string(number_of(it.level)), it.name.text(),
         it.is_draw ? "drawn" : "won"});
  }
  for (const auto& [size, scheme] :
       {std::pair{"small", &Progress::small_scheme}, {"large", &Progress::large_scheme}}) {
    if (news.*scheme) {
      add(news.*scheme != known.*scheme, {"input", size, scheme_words[*(news.*scheme)]});
    }
  }
  return lines;
}

}  // namespace ttt::record
