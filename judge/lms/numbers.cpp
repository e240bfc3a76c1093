#include "lms/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "lms/text.hpp"
#include "support/text.hpp"

namespace judge::lms {

std::optional<double> read_number(std::string_view text, std::optional<char> mark) {
  if (!mark && text.find_first_of(".,") != std::string_view::npos) return std::nullopt;
  std::string plain = text.starts_with('-') ? "-" : "";
  const auto halves = split_at(text.substr(plain.size()), mark.value_or('.'));
  if (halves.empty() || halves.size() > 2) return std::nullopt;
  const auto groups = split_at(halves[0], mark == ',' ? '.' : ',');
  if (groups.size() > 1 && (groups[0].size() > 3 || !is_serial_number(groups[0]))) return {};
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (!is_number(groups[i]) || (i > 0 && groups[i].size() != 3)) return std::nullopt;
    plain += groups[i];
  }
  if (halves.size() == 2) {
    if (!is_number(halves[1])) return std::nullopt;
    plain.append(".").append(halves[1]);
  }
  double value = 0;
  const auto result = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  return result.ec == std::errc{} ? std::optional{value} : std::nullopt;
}

std::optional<char> decimal_mark_of(std::string_view text) {
  const bool point = read_number(text, '.').has_value();
  if (point == read_number(text, ',').has_value()) return std::nullopt;
  return point ? '.' : ',';
}

std::string_view without_unit(std::string_view maximum) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t start = maximum.find_first_of(digits);
  if (start == std::string_view::npos) return maximum;
  const std::size_t end = maximum.find_last_of(digits) + 1;
  const std::string before = ascii_lower(trim(maximum.substr(0, start)));
  const std::string after = fold_case(trim(maximum.substr(end)));
  const bool known_before =
      before.empty() || before == "out of" || is_listed(before, "/ max max. max: maximum");
  const bool known_after =
      after.empty() ||
      is_listed(after, "pt pts pts. point points mark marks punkte puntos pontos punti 점 点 分");
  return known_before && known_after ? maximum.substr(start, end - start) : maximum;
}

std::optional<double> read_maximum(std::string_view text, std::optional<char> mark) {
  const std::string_view number = without_unit(text);
  const auto own_mark = decimal_mark_of(number);
  const auto value = read_number(number, own_mark ? own_mark : mark);
  return value > 0 ? value : std::nullopt;
}

}  // namespace judge::lms
