// What makes two names the same, and how a PIN is kept.

#pragma once

#include <string>
#include <string_view>

#include "ttt/model/name.hpp"

namespace ttt::club {

/// Names have the same key if they differ only in letter case, Unicode form, spacing, or characters
/// that cannot be seen. The key is empty if nothing else is left.
[[nodiscard]] std::string key_of(const Name& name);

/// The name of the member's folder. A key may be too long for that, or hold a slash.
[[nodiscard]] std::string folder_name_of(const Name& name);

// Each of these two takes some tens of milliseconds, on purpose.
[[nodiscard]] std::string hash_pin(std::string_view pin);
[[nodiscard]] bool is_right_pin(const std::string& hash, std::string_view pin);

/// Six random digits.
[[nodiscard]] std::string temporary_pin();

}  // namespace ttt::club
