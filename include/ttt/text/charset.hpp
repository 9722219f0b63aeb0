#pragma once

#include <memory>
#include <string>
#include <string_view>

// Inside the program all text is UTF-8. These convert at its edges, through iconv.
namespace ttt::text {

inline constexpr const char* utf8 = "UTF-8";

/// Converts a stream that may arrive in pieces. A byte that cannot be converted stays as it is, and
/// so does everything if the system lacks one of the character sets.
class Converter {
 public:
  Converter(const std::string& from, const std::string& to);

  /// A character that the bytes end in the middle of waits for the next call. A call with no bytes
  /// ends the stream.
  std::string feed(std::string_view bytes);

 private:
  std::shared_ptr<void> iconv_;
  std::string waiting_;
};

[[nodiscard]] std::string convert(std::string_view bytes, const std::string& from,
                                  const std::string& to = utf8);

/// The character set that a byte-order mark declares, as Windows editors and PowerShell write one.
[[nodiscard]] std::string declared_charset(std::string_view bytes,
                                           const std::string& otherwise = utf8);

}  // namespace ttt::text
