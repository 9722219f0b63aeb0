#include "ttt/ssh/pass.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <random>
#include <tuple>

#include "ttt/os/files.hpp"
#include "ttt/os/network.hpp"
#include "ttt/record/store.hpp"

namespace ttt::ssh {
namespace {

/// Crockford's 32, which leave out i, l, o and u.
constexpr std::string_view code_signs = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t code_length = 17;
constexpr std::string_view every_address = "*";

bool is_hyphens_place(std::size_t at) { return at % 6 == 5; }

bool is_code(std::string_view text) {
  bool is_well_made = text.size() == code_length;
  for (std::size_t at = 0; is_well_made && at < text.size(); ++at) {
    is_well_made =
        is_hyphens_place(at) ? text[at] == '-' : code_signs.find(text[at]) < code_signs.size();
  }
  return is_well_made;
}

}  // namespace

std::string new_code() {
  std::random_device system{"/dev/urandom"};
  std::string code;
  while (code.size() < code_length) {
    code += is_hyphens_place(code.size()) ? '-' : code_signs[system() % code_signs.size()];
  }
  return code;
}

std::filesystem::path ssh_folder() {
  const std::filesystem::path records = record::state_folder();
  return records.empty() ? records : absolute(records.parent_path() / "ttt-ssh");
}

std::optional<Pass> read_pass(const std::filesystem::path& file) {
  std::array<char, 512> bytes{};
  const os::FileDescriptor opened{open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
  std::ignore = read(opened.get(), bytes.data(), bytes.size() - 1);
  // The holder's name has the second line to itself.
  const std::string_view lines = bytes.data();
  const std::size_t end = std::min(lines.find('\n'), lines.size());
  std::vector<std::string> words = text::split_list(std::string{lines.substr(0, end)});
  words.resize(5);
  const auto port = text::parse_number<std::uint16_t>(words[2]);
  if (!is_code(words[0]) || !port || (words[1] != every_address && !os::is_address(words[1]))) {
    return std::nullopt;
  }
  return Pass{words[0],
              {words[1] == every_address ? "" : words[1], *port},
              words[3] == "used",
              is_code(words[4]) ? words[4] : new_code(),
              std::string{text::trim(lines.substr(end))}};
}

std::error_code write_pass(const std::filesystem::path& file, const Pass& pass) {
  if (const std::error_code cause = os::make_private_folders(file.parent_path())) {
    return cause;
  }
  const std::string line =
      text::format("{} {} {} {} {}\n{}\n", pass.code,
                   pass.place.address.empty() ? std::string{every_address} : pass.place.address,
                   pass.place.port, pass.is_used ? "used" : "new", pass.watch_code, pass.holder);
  std::string unfinished = file.string() + ".XXXXXX";
  const os::FileDescriptor opened{mkstemp(unfinished.data())};
  if (opened && os::write_all(opened.get(), line) &&
      rename(unfinished.c_str(), file.c_str()) == 0) {
    return {};
  }
  const std::error_code cause = os::last_error();
  unlink(unfinished.c_str());
  return cause;
}

}  // namespace ttt::ssh
