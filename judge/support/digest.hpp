#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace judge {

// 40 hexadecimal digits of BLAKE2b. The hash has to be cryptographic, because students choose some
// of what is hashed.
using Digest = std::string;

Digest digest_of(std::string_view bytes);

class Hasher {
 public:
  Hasher();
  ~Hasher();

  // Adds one field of a key. Its length counts, so ("ab", "c") differs from ("a", "bc").
  Hasher& add(std::string_view field);
  Hasher& add(long long field);
  // Adds more bytes of a stream. It does not matter how the stream is cut into pieces.
  Hasher& append(std::string_view bytes);
  Digest finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

template <typename... Fields>
Digest key_of(const Fields&... fields) {
  Hasher hasher;
  (hasher.add(fields), ...);
  return hasher.finish();
}

}  // namespace judge
