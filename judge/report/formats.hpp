#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

namespace judge::report {

enum class Format { text, json, junit, csv, html, markdown, gradescope, classroom50 };

// How text for a terminal is drawn.
struct Style {
  bool colour = false;
  bool unicode = true;
  std::size_t width = 100;
};

std::vector<std::string> format_names();
std::optional<Format> format_named(std::string_view name);
std::optional<Format> format_for_file(const std::filesystem::path& file);  // By its extension.

std::string render(const Report& report, Format format, const Style& style = {});

// Throws UserError if the file is no report, or one of a later format.
Report read_report(const std::filesystem::path& file);

}  // namespace judge::report
