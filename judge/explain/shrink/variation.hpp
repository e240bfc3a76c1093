#pragma once

#include <cstdint>
#include <random>

#include "explain/shrink/document.hpp"

namespace judge::explain {

// Gives the same numbers on every machine, which the standard distributions do not promise.
class Random {
 public:
  explicit Random(std::uint32_t seed, std::size_t stream = 0)
      : engine_{(std::uint64_t{seed} << 32) + stream} {}

  std::size_t below(std::size_t limit) { return engine_() % limit; }
  bool one_in(std::size_t chances) { return below(chances) == 0; }
  template <typename Sequence>
  auto pick(const Sequence& choices) {
    return choices[below(choices.size())];
  }

 private:
  std::mt19937_64 engine_;
};

// Returns the input with a few random changes, of kinds that often leave an input legal.
Document vary(Document document, Random& random);

}  // namespace judge::explain
