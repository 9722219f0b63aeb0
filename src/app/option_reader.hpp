#pragma once

#include "os/locale.hpp"
#include "ttt/app/arguments.hpp"
#include "ttt/model/name.hpp"
#include "ttt/text/keywords.hpp"

namespace ttt::app {

/// Reads options one after another, and keeps the first complaint.
class OptionReader {
 public:
  explicit OptionReader(const Arguments& arguments) : arguments_{arguments} {}

  [[nodiscard]] bool has(const std::string& option) const {
    return arguments_.options.contains(option);
  }

  [[nodiscard]] std::vector<std::string> all(const std::string& option) const {
    return has(option) ? arguments_.options.at(option) : std::vector<std::string>{};
  }

  /// The last value counts, so that an alias's choice can be overridden.
  template <typename Parse>
  auto read(const std::string& option, const std::string& expected, Parse parse) {
    decltype(parse(std::string{})) value;
    if (has(option) && !(value = parse(all(option).back()))) {
      complain(option + " cannot be " + text::quote(all(option).back()) + "; give " + expected);
    }
    return value;
  }

  template <typename Enum, std::size_t Count>
  std::optional<Enum> word(const std::string& option, const text::Keywords<Enum, Count>& words) {
    return read(option, words.choices(), [&](const std::string& it) { return words.find(it); });
  }

  template <typename Number>
  std::optional<Number> number(const std::string& option, Number least, Number most) {
    const std::string range =
        "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
    return read(option, range, [&](const std::string& it) {
      const auto value = text::parse_number<Number>(text::fold(it));
      return value >= least && value <= most ? value : std::nullopt;
    });
  }

  std::optional<Name> name(const std::string& option) {
    return has(option) ? accept(Name::parse(os::from_locale(all(option).back())), option + ": ")
                       : std::nullopt;
  }

  template <typename Value>
  std::optional<Value> accept(const Result<Value, std::string>& result,
                              const std::string& context = "") {
    if (!result) {
      complain(context + result.error());
      return std::nullopt;
    }
    return *result;
  }

  void complain(const std::string& cause) { complaint_ = complaint_.value_or(cause); }
  [[nodiscard]] const std::optional<std::string>& complaint() const { return complaint_; }

 private:
  const Arguments& arguments_;
  std::optional<std::string> complaint_;
};

}  // namespace ttt::app
