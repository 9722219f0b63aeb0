#include "ttt/text/charset.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

namespace ttt::text {

Converter::Converter(const std::string& from, const std::string& to) {
  if (from == to) {
    return;
  }
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  // NOLINTNEXTLINE(*-reinterpret-cast,*-no-int-to-ptr): This is how iconv_open says that it failed.
  if (opened != reinterpret_cast<iconv_t>(-1)) {
    iconv_.reset(opened, [](iconv_t it) { iconv_close(it); });
  }
}

std::string Converter::feed(std::string_view bytes) {
  if (!iconv_) {
    return std::string{bytes};
  }
  std::string converted;
  char* input = waiting_.append(bytes).data();
  std::size_t input_left = waiting_.size();
  for (bool is_done = false; !is_done;) {
    std::array<char, 4096> buffer{};
    char* output = buffer.data();
    std::size_t room = buffer.size();
    // Without input, iconv gives up a letter that it has held back in case an accent follows.
    is_done = input_left == 0;
    const bool is_flush = is_done && bytes.empty();
    const int error = iconv(static_cast<iconv_t>(iconv_.get()), is_flush ? nullptr : &input,
                            &input_left, &output, &room) == SIZE_MAX
                          ? errno
                          : 0;
    converted.append(buffer.data(), output);
    if (error == EINVAL && !bytes.empty()) {
      break;
    }
    if (error == EINVAL || error == EILSEQ) {
      converted += *input;
      input = std::next(input);
      --input_left;
    }
  }
  waiting_.erase(0, waiting_.size() - input_left);
  return converted;
}

std::string convert(std::string_view bytes, const std::string& from, const std::string& to) {
  Converter converter{from, to};
  const std::string start = converter.feed(bytes);
  return start + converter.feed({});
}

std::string declared_charset(std::string_view bytes, const std::string& otherwise) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return bytes.front() == '\xFF' ? "UTF-16LE" : "UTF-16BE";
  }
  return bytes.starts_with("\uFEFF") ? utf8 : otherwise;
}

}  // namespace ttt::text
