#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/common/render_input.hpp"

namespace judge::report {

// To add a format, name it here, declare its function in common/writers.hpp, and give it a row in
// formats.cpp.
enum class Format { text, json, junit, csv, html, markdown, gradescope, classroom50 };

std::vector<std::string> format_names();
std::optional<Format> format_named(std::string_view name);
std::optional<Format> format_for_file(const std::filesystem::path& file);  // By its extension.

std::string render(const RenderInput& input, Format format);

}  // namespace judge::report
