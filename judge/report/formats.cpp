#include "report/formats.hpp"

#include <algorithm>
#include <array>

#include "report/writers.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

struct FormatName {
  Format format;
  std::string_view name;
  std::array<std::string_view, 2> extensions;
};

constexpr std::array<FormatName, 8> format_table{{
    {Format::text, "text", {".txt", ".log"}},
    {Format::json, "json", {".json"}},
    {Format::junit, "junit", {".xml"}},
    {Format::csv, "csv", {".csv"}},
    {Format::html, "html", {".html", ".htm"}},
    {Format::markdown, "markdown", {".md", ".markdown"}},
    {Format::gradescope, "gradescope", {}},
    {Format::classroom50, "classroom50", {}},
}};

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(format_table.size());
  for (const auto& entry : format_table) names.emplace_back(entry.name);
  return names;
}

std::optional<Format> format_named(std::string_view name) {
  const auto* found = std::ranges::find(format_table, name, &FormatName::name);
  if (found == format_table.end()) return std::nullopt;
  return found->format;
}

std::optional<Format> format_for_file(const std::filesystem::path& file) {
  const auto extension = ascii_lower(file.extension().string());
  for (const auto& entry : format_table) {
    if (!extension.empty() && std::ranges::count(entry.extensions, extension) > 0) {
      return entry.format;
    }
  }
  return std::nullopt;
}

std::string render(const Report& report, Format format, const Style& style,
                   const Classroom50Run& run) {
  switch (format) {
    case Format::json:
      return write_json(report);
    case Format::junit:
      return write_junit(report);
    case Format::csv:
      return write_csv(report);
    case Format::html:
      return write_html(report);
    case Format::markdown:
      return write_markdown(report);
    case Format::gradescope:
      return write_gradescope(report);
    case Format::classroom50:
      return write_classroom50(report, run);
    case Format::text:
      break;
  }
  return write_text(report, style);
}

}  // namespace judge::report
