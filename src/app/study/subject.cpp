// Finds the text of a game on the command line, in a file or on standard input.

#include <fcntl.h>
#include <unistd.h>

#include "app/commands/commands.hpp"
#include "app/study/import.hpp"
#include "os/locale.hpp"
#include "ttt/os/file_descriptor.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::app {
namespace {

constexpr std::size_t max_game_bytes = std::size_t{1} << 20U;
constexpr const char* game_too_long =
    "it is too long to be a game or a position; the limit is 1 MiB";

/// As UTF-8 with plain line endings. It stops once that is longer than the limit.
std::string read_game_text(int descriptor) {
  text::LineSplitter lines{max_game_bytes};
  std::string text;
  for (std::optional<text::Line> line;
       text.size() <= max_game_bytes && (line = read_line(lines, descriptor));) {
    text +=
        line->too_long ? std::string(max_game_bytes + 1, '?') : os::from_locale(line->text) + "\n";
  }
  return text;
}

bool names_file(const std::string& operand) {
  std::error_code ignored;
  const std::string ending = text::fold(std::filesystem::path{operand}.extension().string());
  return std::filesystem::exists(operand, ignored) || ending == ".sgf" || ending == ".psq" ||
         ending == ".ttt" || ending == ".txt";
}

Result<Match, std::string> game_in(const std::string& text, Options& options) {
  return text.size() > max_game_bytes ? std::string{game_too_long} : read_game(text, options);
}

/// Empty for a record that is to be studied, which is read a round at a time like any saved match.
std::optional<Match> game_in_file(const std::string& path, Options& options) {
  const os::FileDescriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!file) {
    os::fail("open " + path);
  }
  const std::string text = read_game_text(file.get());
  if (is_record(text) && options.task == Task::Study && std::filesystem::is_regular_file(path)) {
    options.file = path;
    return std::nullopt;
  }
  const auto match = text::trim(text).empty() ? std::string{"it is empty"} : game_in(text, options);
  return match ? *match : throw std::runtime_error{path + ": " + match.error()};
}

Result<Match, std::string> given_moves(Options& options) {
  const auto match = read_moves(options.text, options);
  return match ? match : "--moves, " + match.error();
}

}  // namespace

Cause read_opening(Options& options) {
  Plan& plan = options.plan;
  const auto match = given_moves(options);
  if (!match) {
    return match.error();
  }
  if (match->round.is_over()) {
    return "--moves: they end the round, which leaves nothing to play; use `ttt study`";
  }
  plan.terms.rules = match->terms.rules;
  if (const Mark opener = match->round.opening().turn();
      opener != opening_board(plan.terms, 1).turn()) {
    plan.terms.start = opener == Mark::X ? Start::X : Start::O;
  }
  plan.scheme_implied = plan.scheme_implied || !options.given.contains("--input");
  return set(plan.opening, match->round);
}

Cause read_subject(Options& options, const std::optional<std::string>& operand) {
  if (options.plan.terms.start == Start::Alternate) {
    return "--start cannot alternate in one position; give x or o";
  }
  if (operand && options.given.contains("--moves")) {
    return "--moves does not go with a position or a file, which shows its own board; leave one "
           "out";
  }
  if (operand && operand != "-" && names_file(*operand)) {
    options.game = game_in_file(*operand, options);
  } else if (const auto match = !operand ? given_moves(options)
                                         : game_in(operand == "-" ? read_game_text(STDIN_FILENO)
                                                                  : os::from_locale(*operand),
                                                   options)) {
    options.game = *match;
  } else {
    const bool may_be_file = options.task == Task::Study && operand && operand != "-";
    return (may_be_file ? "no file has that name, and as a game: " : "") + match.error();
  }
  return set(options.position, options.game ? options.game->round.board() : Board{});
}

}  // namespace ttt::app
