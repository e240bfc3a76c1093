#include "support/digest.hpp"

#include <sodium.h>

#include <array>

#include "support/error.hpp"

namespace judge {
namespace {

constexpr std::size_t digest_bytes = 20;

}  // namespace

struct Hasher::State {
  crypto_generichash_state blake2b;
};

Hasher::Hasher() : state_{std::make_unique<State>()} {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw JudgeError{"cannot start libsodium"};
  crypto_generichash_init(&state_->blake2b, nullptr, 0, digest_bytes);
}

Hasher::~Hasher() = default;

Hasher& Hasher::add(std::string_view field) {
  return add(static_cast<long long>(field.size())).append(field);
}

Hasher& Hasher::add(long long field) { return append(std::to_string(field) + ":"); }

Hasher& Hasher::append(std::string_view bytes) {
  crypto_generichash_update(&state_->blake2b, reinterpret_cast<const unsigned char*>(bytes.data()),
                            bytes.size());
  return *this;
}

Digest Hasher::finish() {
  std::array<unsigned char, digest_bytes> bytes{};
  crypto_generichash_final(&state_->blake2b, bytes.data(), bytes.size());
  std::array<char, 2 * digest_bytes + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

Digest digest_of(std::string_view bytes) { return Hasher{}.append(bytes).finish(); }

}  // namespace judge
