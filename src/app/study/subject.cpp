// Finds the text of a game on the command line, in a file or on standard input.

#include <fcntl.h>
#include <unistd.h>

#include <stdexcept>

#include "study/import.hpp"
#include "ttt/model/exchange/written_game.hpp"
#include "ttt/os/file_descriptor.hpp"
#include "ttt/os/locale.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::app {
namespace {

constexpr std::size_t max_game_bytes = std::size_t{1} << 20U;
constexpr const char* game_too_long =
    "it is too long to be a game or a position; the limit is 1 MiB";

/// Reads a little past the limit at most, and gives UTF-8 with plain line endings.
std::string read_game_text(int descriptor) {
  constexpr std::size_t most_in_utf16 = 2 * max_game_bytes + 2;
  std::string bytes;
  while (bytes.size() <= most_in_utf16) {
    const auto more = os::read_some(descriptor, os::Waits::Yes);
    if (more && more->empty()) {
      break;
    }
    bytes += more.value_or("");
  }
  // An editor may have saved an SGF file as UTF-8 and left the old declaration standing.
  const auto in_sgf = text::is_utf8(bytes) ? std::nullopt : sgf_charset(bytes);
  std::string text =
      text::convert(bytes, text::declared_charset(bytes, in_sgf.value_or(text::utf8)));
  if (text.find('\n') != std::string::npos) {
    std::erase(text, '\r');
  }
  std::ranges::replace(text, '\r', '\n');
  return text;
}

bool names_file(const std::string& operand) {
  std::error_code ignored;
  const std::string ending = text::fold(std::filesystem::path{operand}.extension().string());
  return std::filesystem::exists(operand, ignored) || ending == ".sgf" || ending == ".psq" ||
         ending == ".pos" || ending == ".lib" || ending == ".ttt" || ending == ".txt";
}

constexpr const char* formats_read =
    "This format is not read. Those that are: SGF, .psq, ttt's records, lists of moves and "
    "diagrams";

/// A short file in RenLib's or Yixin's format may hold no byte that gives it away.
bool is_binary(const std::filesystem::path& path, std::string_view text) {
  const std::string ending = text::fold(path.extension().string());
  const auto is_unwritten = [](unsigned char byte) { return byte < '\t'; };
  return !is_sgf(text.substr(0, 64)) && !is_psq(text) && !is_record(text) &&
         (ending == ".pos" || ending == ".lib" || std::ranges::any_of(text, is_unwritten));
}

Result<Imported, std::string> game_in(const std::string& text, const Reading& reading) {
  return text.size() > max_game_bytes ? std::string{game_too_long} : read_game(text, reading);
}

/// A record that is to be studied is left for later, to be read a round at a time.
void read_file(const std::string& path, const Reading& reading, CommandLine& command) {
  const os::FileDescriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!file) {
    os::fail("open " + path);
  }
  const std::string text = read_game_text(file.get());
  if (is_record(text) && command.task == Task::Study && !reading.request.chosen.has(Field::Rule) &&
      std::filesystem::is_regular_file(path)) {
    command.settings.request.file = path;
    return;
  }
  auto game = text::trim(text).empty() ? std::string{"it is empty"} : game_in(text, reading);
  if (!game) {
    throw std::runtime_error{path + ": " + (is_binary(path, text) ? formats_read : game.error())};
  }
  command.game = *std::move(game);
}

}  // namespace

Cause read_opening(const std::string& moves, MatchRequest& request) {
  const auto game = read_moves(moves, {.request = request, .guesses_game = false});
  if (!game) {
    return "--moves, " + game.error();
  }
  Round round = game->match.round;
  if (round.board().is_over()) {
    return "--moves: they end the round, which leaves nothing to play; use `ttt study`";
  }
  if (round.early_ending()) {
    round.undo();
  }
  request.terms.rules = round.board().rules();
  request.scheme = game->scheme;
  if (const Mark opener = round.opening().turn();
      opener != opening_board(request.terms, 1).turn()) {
    request.terms.start = opener == Mark::X ? Start::X : Start::O;
  }
  return set(request.opening, round);
}

Cause read_subject(CommandLine& command, const std::optional<std::string>& operand) {
  const Reading reading{command.settings.request, command.round.value_or(1)};
  if (reading.request.terms.start == Start::Alternate) {
    return "--start cannot alternate in one position; give x or o";
  }
  if (!operand) {
    const auto game = read_moves(command.moves.value_or(""), reading);
    return game ? set(command.game, *game) : "--moves, " + game.error();
  }
  if (command.moves) {
    return "--moves does not go with a position or a file, which shows its own board; leave one "
           "out";
  }
  if (operand != "-" && names_file(*operand)) {
    read_file(*operand, reading, command);
    return std::nullopt;
  }
  const auto game =
      game_in(operand == "-" ? read_game_text(STDIN_FILENO) : os::from_locale(*operand), reading);
  if (!game) {
    const bool may_be_file = command.task == Task::Study && operand != "-";
    return (may_be_file ? "no file has that name, and as a game: " : "") + game.error();
  }
  return set(command.game, *game);
}

}  // namespace ttt::app
