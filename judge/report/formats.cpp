#include "report/formats.hpp"

#include <algorithm>
#include <array>

#include "report/common/writers.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

struct FormatEntry {
  Format format;
  std::string_view name;
  std::array<std::string_view, 2> extensions;
  std::string (*write)(const RenderInput&);
};

constexpr auto format_table = std::to_array<FormatEntry>({
    {Format::text, "text", {".txt", ".log"}, write_text},
    {Format::json, "json", {".json"}, write_json},
    {Format::junit, "junit", {".xml"}, write_junit},
    {Format::csv, "csv", {".csv"}, write_csv},
    {Format::html, "html", {".html", ".htm"}, write_html},
    {Format::markdown, "markdown", {".md", ".markdown"}, write_markdown},
    {Format::gradescope, "gradescope", {}, write_gradescope},
    {Format::classroom50, "classroom50", {}, write_classroom50},
});

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(format_table.size());
  for (const auto& entry : format_table) names.emplace_back(entry.name);
  return names;
}

std::optional<Format> format_named(std::string_view name) {
  const auto* found = std::ranges::find(format_table, name, &FormatEntry::name);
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

std::string render(const RenderInput& input, Format format) {
  return std::ranges::find(format_table, format, &FormatEntry::format)->write(input);
}

}  // namespace judge::report
