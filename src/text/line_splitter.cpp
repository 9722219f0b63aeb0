#include "ttt/text/line_splitter.hpp"

#include <algorithm>
#include <utility>

namespace ttt::text {

void LineSplitter::feed(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto* ending =
        std::ranges::find_if(bytes, [](char it) { return it == '\n' || it == '\r'; });
    const std::string_view piece{bytes.begin(), ending};
    if (!skipping_ && current_.size() + piece.size() > max_line_bytes) {
      current_.append(piece.substr(0, max_line_bytes - current_.size()));
      lines_.push_back({keeps_ == Keeps::Start ? current_ : "", true});
      current_.clear();
      skipping_ = true;
    }
    current_.append(skipping_ ? "" : piece);
    const char end = ending != bytes.end() ? *ending : '\0';
    const bool completes_crlf =
        std::exchange(after_return_, end == '\r') && piece.empty() && end == '\n';
    if (end != '\0' && !completes_crlf && !std::exchange(skipping_, false)) {
      lines_.push_back({std::exchange(current_, {})});
    }
    bytes.remove_prefix(std::min(piece.size() + 1, bytes.size()));
  }
}

void LineSplitter::finish() {
  if (!current_.empty()) {
    lines_.push_back({std::exchange(current_, {})});
  }
}

std::optional<Line> LineSplitter::take() {
  if (lines_.empty()) {
    return std::nullopt;
  }
  Line line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

}  // namespace ttt::text
