// The input is a byte that picks the rule, the expected text, a '|' and the output.
#include <cstdint>
#include <cstdlib>

#include "../compare/naive.hpp"
#include "../compare/naive_search.hpp"
#include "compare/compare.hpp"
#include "compare/decimal.hpp"
#include "compare/pattern.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using judge::Blob;
  const std::string bytes(data, data + size);
  const auto bar = bytes.find('|', 1);
  if (bar == std::string::npos) return 0;
  const auto expected = bytes.substr(1, bar - 1);
  const auto output = bytes.substr(bar + 1);

  judge::Comparison rule{.mode = static_cast<judge::Comparison::Mode>(data[0] % 5),
                         .ignore_case = (data[0] & 4) != 0};
  const auto compare = [&] {
    return judge::compare::find_mismatch(rule, Blob::from_text(expected), Blob::from_text(output));
  };
  const auto mismatch = compare();
  if (rule.mode < judge::Comparison::Mode::ending) {
    if (mismatch.has_value() == judge::test::naive_match(rule, expected, output)) std::abort();
  } else if (judge::is_ascii(expected + output)) {
    if (mismatch.has_value() == judge::test::naive_search(rule, expected, output)) std::abort();
  }
  if (mismatch) {
    const auto& where = mismatch->difference.output;
    if (where.offset + where.length > output.size()) std::abort();
    if (judge::contains(mismatch->message, "\n")) std::abort();
    if (judge::printable(mismatch->message) != mismatch->message) std::abort();
  }

  rule.absolute = rule.relative = 1e-3;
  if (compare() && !mismatch) std::abort();  // A tolerance can only accept more.

  if (!judge::compare::has_match(R"(\A(?s).*\z)", false, Blob::from_text(output))) std::abort();

  // Exact arithmetic holds a number equal to itself, and to its product with 1.
  if (const auto number = judge::compare::parse_decimal(output)) {
    const auto same = product(*number, judge::compare::to_decimal(1));
    if (!differ_by_at_most(*number, same, judge::compare::to_decimal(0))) std::abort();
  }
  return 0;
}
