#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/result.hpp"

// The Smart Game Format, apart from any game. A file is one or more trees in round brackets, made
// of properties such as B[hh].
namespace ttt::sgf {

/// One with several values is there once for each.
struct Property {
  std::string name;
  std::string value;
};

/// The properties up to a fork, and the branches from there, of which the first is the main line. A
/// move comes before the other properties of its node, which are about the position after it.
struct Branch {
  std::vector<Property> properties;
  std::vector<Branch> branches;
};

[[nodiscard]] inline bool is_move(const Property& it) { return it.name == "B" || it.name == "W"; }

/// One of the file's trees, counted from one.
Result<Branch, std::string> read_tree(std::string_view text, int number);

/// The property, with a backslash before each sign that needs one.
[[nodiscard]] std::string written(std::string_view name, std::string_view value);

}  // namespace ttt::sgf
