#include "compare/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

#include "support/text.hpp"

namespace judge::compare {
namespace {

template <typename Real>
std::optional<Real> parse_real(std::string_view token) {
  if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
  Real value = 0;
  const auto [stop, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (error != std::errc{} || stop != token.data() + token.size()) return std::nullopt;
  return value;
}

bool is_integer(std::string_view token) {
  if (token.starts_with('-') || token.starts_with('+')) token.remove_prefix(1);
  return !token.empty() && std::ranges::all_of(token, is_digit);
}

// Parsing rounds a number, so a difference very close to the tolerance could be on either side of
// it. This says what to do with such a difference.
enum class Borderline { reject, accept };

template <typename Real>
bool within_tolerance(const Comparison& rule, std::string_view expected_token,
                      std::string_view output_token, Borderline borderline) {
  const auto expected = parse_real<Real>(expected_token);
  const auto output = parse_real<Real>(output_token);
  if (!expected || !output) return false;
  if (!std::isfinite(*expected) || !std::isfinite(*output)) return *expected == *output;

  const Real allowed =
      std::max<Real>(rule.absolute.value_or(0), rule.relative.value_or(0) * std::abs(*expected));
  const Real rounding = std::abs(*expected) * std::numeric_limits<Real>::epsilon() +
                        allowed * 4 * std::numeric_limits<double>::epsilon();
  const Real error = std::abs(*expected - *output);
  return borderline == Borderline::accept ? error <= allowed + rounding
                                          : error < allowed - rounding;
}

}  // namespace

bool numbers_agree(const Comparison& rule, std::string_view expected, std::string_view output) {
  if (rule.exact_integers && is_integer(expected)) return false;
  // A double is several times quicker to parse, but cannot tell 10^18 from 10^18 + 1. So it accepts
  // only the clear cases, and long double decides the rest.
  return within_tolerance<double>(rule, expected, output, Borderline::reject) ||
         within_tolerance<long double>(rule, expected, output, Borderline::accept);
}

}  // namespace judge::compare
