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

// What Classroom 50 tells an autograder, and wants back in its result.
struct Classroom50Run {
  std::string classroom{};
  std::string assignment{};
  std::string assignment_type{};
  std::string owner{};
  std::string submission{};
  std::string commit{};
  std::string release{};
  std::string review{};
};

std::vector<std::string> format_names();
std::optional<Format> format_named(std::string_view name);
std::optional<Format> format_for_file(const std::filesystem::path& file);  // By its extension.

std::string render(const Report& report, Format format, const Style& style = {},
                   const Classroom50Run& run = {});

// Throws UserError if the file is no report, or one of a later format.
Report read_report(const std::filesystem::path& file);
// The same for a file's content; `file` only names it in errors.
Report parse_report(std::string_view json, const std::filesystem::path& file);

}  // namespace judge::report
