#include "model/limits.hpp"

#include <fmt/core.h>

#include <cmath>

#include "support/text.hpp"

namespace judge {
namespace {

// Without trailing zeros.
std::string rounded(double value, int decimals, std::string_view unit) {
  const double scale = std::pow(10.0, decimals);
  return fmt::format("{} {}", std::round(value * scale) / scale, unit);
}

}  // namespace

std::string to_string(Duration duration) {
  const double milliseconds = static_cast<double>(duration.count()) / 1000;
  if (milliseconds >= 999.5) return rounded(milliseconds / 1000, 2, "s");
  return rounded(milliseconds, milliseconds < 10 ? 1 : 0, "ms");
}

std::string to_string(Bytes size) {
  if (size < kibibytes(1)) return plural(size.count, "byte");
  const double kilobytes = static_cast<double>(size.count) / 1024;
  if (size < mebibytes(1)) return rounded(kilobytes, 0, "KB");
  return rounded(kilobytes / 1024, size < mebibytes(10) ? 1 : 0, "MB");
}

}  // namespace judge
