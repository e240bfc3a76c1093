#include "course/quantities.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "support/text.hpp"

namespace judge::course {
namespace {

using Units = std::map<std::string, double, std::less<>>;

std::optional<long long> parse_quantity(std::string_view text, const Units& units) {
  text = trim(text);
  std::size_t digits = text.size();
  while (digits > 0 && is_letter(text[digits - 1])) --digits;
  const auto number = parse_number(text.substr(0, digits));
  const auto unit = units.find(ascii_lower(text.substr(digits)));
  if (!number || unit == units.end()) return std::nullopt;
  const double value = *number * unit->second;
  if (value < 0 || value > 1e18) return std::nullopt;
  return std::llround(value);
}

}  // namespace

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = ascii_lower(trim(text));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

std::optional<double> parse_number(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  if (!std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<Duration> parse_duration(std::string_view text) {
  static const Units microseconds{{"", 1e6},       {"ms", 1e3},      {"s", 1e6},   {"sec", 1e6},
                                  {"second", 1e6}, {"seconds", 1e6}, {"min", 60e6}};
  const auto count = parse_quantity(text, microseconds);
  return count ? std::optional{Duration{*count}} : std::nullopt;
}

std::optional<Bytes> parse_size(std::string_view text) {
  constexpr double k = 1 << 10;
  constexpr double m = 1 << 20;
  constexpr double g = 1 << 30;
  static const Units bytes{{"", m},   {"b", 1},   {"k", k}, {"kb", k}, {"kib", k}, {"m", m},
                           {"mb", m}, {"mib", m}, {"g", g}, {"gb", g}, {"gib", g}};
  const auto count = parse_quantity(text, bytes);
  return count ? std::optional{Bytes{static_cast<std::uint64_t>(*count)}} : std::nullopt;
}

std::optional<double> parse_percentage(std::string_view text) {
  text = trim(text);
  if (text.ends_with('%')) return parse_number(text.substr(0, text.size() - 1));
  return parse_number(text) == 0 ? std::optional{0.0} : std::nullopt;
}

std::optional<std::chrono::seconds> parse_span(std::string_view text) {
  static const Units seconds{{"s", 1},       {"sec", 1},      {"secs", 1},     {"second", 1},
                             {"seconds", 1}, {"m", 60},       {"min", 60},     {"mins", 60},
                             {"minute", 60}, {"minutes", 60}, {"h", 3600},     {"hr", 3600},
                             {"hrs", 3600},  {"hour", 3600},  {"hours", 3600}, {"d", 86400},
                             {"day", 86400}, {"days", 86400}};
  std::chrono::seconds span{};
  if (parse_number(text) == 0) return span;
  text = trim(text);
  do {
    std::size_t end = 0;
    while (end < text.size() && !is_letter(text[end])) ++end;
    while (end < text.size() && is_letter(text[end])) ++end;
    const auto part = parse_quantity(text.substr(0, end), seconds);
    if (!part) return std::nullopt;
    span += std::chrono::seconds{*part};
    if (span > longest_span) return std::nullopt;
    text.remove_prefix(end);
  } while (!text.empty());
  return span;
}

std::string spell(Duration duration) {
  const auto microseconds = static_cast<double>(duration.count());
  return microseconds >= 1e6 ? fmt::format("{}s", microseconds / 1e6)
                             : fmt::format("{}ms", microseconds / 1e3);
}

std::string spell(Bytes size) {
  if (size.count % mebibytes(1).count == 0) return fmt::format("{}MB", size.count >> 20);
  if (size.count % kibibytes(1).count == 0) return fmt::format("{}KB", size.count >> 10);
  return fmt::format("{}B", size.count);
}

std::string spell_span(std::chrono::seconds span) {
  std::vector<std::string> parts;
  auto left = span.count();
  for (const auto& [unit, length] : {std::pair{'d', 86400}, {'h', 3600}, {'m', 60}, {'s', 1}}) {
    if (left >= length) parts.push_back(fmt::format("{}{}", left / length, unit));
    left %= length;
  }
  return parts.empty() ? "0s" : join(parts, " ");
}

}  // namespace judge::course
