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

// Reading decimal text rounds it, which leaves a doubt about errors right at the tolerance.
enum class Doubt { rejects, accepts };

template <typename Real>
bool within_tolerance(const Comparison& rule, std::string_view expected_token,
                      std::string_view output_token, Doubt doubt) {
  const auto expected = parse_real<Real>(expected_token);
  const auto output = parse_real<Real>(output_token);
  if (!expected || !output) return false;
  if (!std::isfinite(*expected) || !std::isfinite(*output)) return *expected == *output;

  const Real allowed =
      std::max<Real>(rule.absolute.value_or(0), rule.relative.value_or(0) * std::abs(*expected));
  const Real rounding = std::abs(*expected) * std::numeric_limits<Real>::epsilon() +
                        allowed * 4 * std::numeric_limits<double>::epsilon();
  const Real error = std::abs(*expected - *output);
  return doubt == Doubt::accepts ? error <= allowed + rounding : error < allowed - rounding;
}

}  // namespace

bool numbers_agree(const Comparison& rule, std::string_view expected, std::string_view output) {
  if (rule.exact_integers && is_integer(expected)) return false;
  // A double is several times quicker to read, but cannot tell 10^18 from 10^18 + 1.
  return within_tolerance<double>(rule, expected, output, Doubt::rejects) ||
         within_tolerance<long double>(rule, expected, output, Doubt::accepts);
}

}  // namespace judge::compare
