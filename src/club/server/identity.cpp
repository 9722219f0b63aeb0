#include "server/identity.hpp"

#include <sodium.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <vector>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::club {
namespace {

// Argon2id at the cost that OWASP recommends. A class of thirty then logs in within a second.
constexpr unsigned hash_passes = 2;
constexpr std::size_t hash_memory = std::size_t{19} << 20U;

void need_sodium() {
  if (sodium_init() < 0) {
    throw std::runtime_error{"libsodium does not start"};
  }
}

/// The text in Unicode's compatibility form, in which one letter has one spelling.
std::string normal_form(std::u32string_view text, bool folds_case) {
  const std::vector<ucs4_t> given{text.begin(), text.end()};
  std::size_t length = 0;
  const std::unique_ptr<ucs4_t, void (*)(void*)> made{
      folds_case ? u32_casefold(given.data(), given.size(), nullptr, UNINORM_NFKC, nullptr, &length)
                 : u32_normalize(UNINORM_NFKC, given.data(), given.size(), nullptr, &length),
      free};
  return text::encode(
      std::u32string{made.get(), std::next(made.get(), static_cast<std::ptrdiff_t>(length))});
}

}  // namespace

std::string key_of(const Name& name) {
  std::u32string characters = text::decode(text::fold(name.text()));
  std::erase_if(characters, uc_is_property_default_ignorable_code_point);
  return text::fold(normal_form(characters, true));
}

std::string folder_name_of(const Name& name) {
  need_sodium();
  const std::string key = key_of(name);
  const std::vector<unsigned char> bytes{key.begin(), key.end()};
  std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
  crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
  std::array<char, 2 * hash.size() + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), hash.data(), hash.size());
}

std::string hash_pin(std::string_view pin) {
  need_sodium();
  const std::string normal = normal_form(text::decode(pin), false);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str(hash.data(), normal.data(), normal.size(), hash_passes, hash_memory) != 0) {
    throw std::runtime_error{"there is no memory to hash a PIN in"};
  }
  return hash.data();
}

bool is_right_pin(const std::string& hash, std::string_view pin) {
  need_sodium();
  const std::string normal = normal_form(text::decode(pin), false);
  return crypto_pwhash_str_verify(hash.c_str(), normal.data(), normal.size()) == 0;
}

std::string temporary_pin() {
  need_sodium();
  return text::format("{:06}", randombytes_uniform(1'000'000));
}

}  // namespace ttt::club
