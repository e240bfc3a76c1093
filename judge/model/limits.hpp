#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace judge {

using Duration = std::chrono::microseconds;

struct Bytes {
  std::uint64_t count = 0;
  friend constexpr bool operator==(Bytes, Bytes) = default;
  friend constexpr std::strong_ordering operator<=>(Bytes a, Bytes b) {
    return a.count <=> b.count;
  }
};

constexpr Bytes kibibytes(std::uint64_t n) { return {n << 10}; }
constexpr Bytes mebibytes(std::uint64_t n) { return {n << 20}; }

struct Limits {
  Duration time = std::chrono::seconds{1};  // CPU time of all threads.
  Bytes memory = mebibytes(256);            // Peak resident size.
  Bytes output = mebibytes(64);
  // A program may sleep or wait for twice `time`, and this much more.
  Duration extra_idle = std::chrono::seconds{1};
};

// Once `count` cases have timed out, each later case gets only `time`.
struct AfterTimeouts {
  std::size_t count = 0;
  Duration time{};
};

// A problem's own limits for one language, which replace that language's usual allowance.
struct LimitOverrides {
  std::optional<Duration> time{};
  std::optional<Bytes> memory{};
  std::optional<Bytes> output{};
};

struct Usage {
  Duration cpu{};
  Duration wall{};
  Bytes memory{};
};

std::string to_string(Duration duration);  // "0.4 ms", "250 ms", "1.5 s"
std::string to_string(Bytes size);         // "12 bytes", "640 KB", "1.2 MB", "512 MB"

}  // namespace judge
