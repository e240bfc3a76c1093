// Seeded choices that come out the same with every compiler, which those of <random> do not.
// Each problem keeps its own copy, so that its folder can be moved to another course.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

class Random {
 public:
  explicit Random(const char* seed) : state_{std::strtoull(seed, nullptr, 10)} {}

  // One of 0 to count - 1, by the SplitMix64 algorithm.
  int below(int count) {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return static_cast<int>((bits ^ (bits >> 31)) % count);
  }

  bool percent(int chance) { return below(100) < chance; }

  // The value of an argument that is a number, such as "7", or a range to pick from: "3-10".
  int argument(const char* text, long least, long most) {
    char* rest = nullptr;
    const long low = std::strtol(text, &rest, 10);
    const long high = *rest == '-' ? std::strtol(rest + 1, &rest, 10) : low;
    if (rest == text || *rest != '\0' || low < least || high < low || high > most) {
      std::fprintf(stderr, "\"%s\" is not a number or a range within %ld-%ld\n", text, least, most);
      std::exit(1);
    }
    return static_cast<int>(low + below(static_cast<int>(high - low + 1)));
  }

 private:
  std::uint64_t state_;
};
