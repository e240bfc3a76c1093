#include "toolchain/source_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;

constexpr Bytes largest_submission = mebibytes(1);
constexpr Bytes largest_course_program = mebibytes(16);
constexpr std::size_t bytes_to_sniff = 8192;

struct Signature {
  std::string_view start;
  std::string_view kind;
};

// No program starts with one of these.
constexpr Signature sure_signatures[] = {
    {"%PDF-", "a PDF document"},
    {"{\\rtf", "a rich text (RTF) document"},
    {"\177ELF", "a compiled program"},
    {"\xCF\xFA\xED\xFE", "a compiled macOS program"},
    {"\xCA\xFE\xBA\xBE", "a compiled Java class"},
    {"PK\3\4", "a zip archive"},
    {"\x1F\x8B", "a gzip archive"},
    {"7z\xBC\xAF", "a 7z archive"},
    {"Rar!\x1A", "a RAR archive"},
    {"\xD0\xCF\x11\xE0", "an office document"},
    {"\x89PNG", "an image"},
    {"\xFF\xD8\xFF", "an image"},
    {"\0\5\x16\7"sv, "a macOS resource file"},
    {"<!DOCTYPE html", "a web page"},
    {"<!doctype html", "a web page"},
    {"<html", "a web page"},
    {"version https://git-lfs", "a Git LFS pointer"},
};

// These count only in a file that is not text.
constexpr Signature binary_signatures[] = {
    {"MZ", "a compiled Windows program"},
    {"GIF8", "an image"},
    {"L\0\0\0"sv, "a Windows shortcut"},
};

// Some editors pad a file with zero bytes, or end it with Ctrl-Z.
std::string_view without_padding(std::string_view text) {
  return text.substr(0, text.find_last_not_of("\0\x1A"sv) + 1);
}

bool looks_binary(std::string_view start) {
  if (!contains(start, "\0"sv)) return false;
  const std::string decoded = to_utf8(start);
  const std::string_view text = without_padding(decoded);
  const auto controls = static_cast<std::size_t>(
      std::ranges::count_if(text, [](unsigned char c) { return c < ' ' && !is_space(char(c)); }));
  return text.empty() || (controls > 1 && controls * 50 > text.size());
}

// What a file is, unless it may be source code.
std::optional<std::string_view> foreign_kind(const Blob& content) {
  const std::string start = content.slice(0, bytes_to_sniff);
  if (start.starts_with("PK\3\4") && contains(start, "[Content_Types].xml")) {
    return "an office document";
  }
  for (const auto& signature : sure_signatures) {
    if (trim(start).starts_with(signature.start)) return signature.kind;
  }
  if (start.starts_with('{') && contains(start, "\"cell_type\"")) return "a Jupyter notebook";
  if (looks_binary(start)) {
    for (const auto& signature : binary_signatures) {
      if (start.starts_with(signature.start)) return signature.kind;
    }
    return start.find("\r\n") == 2 ? "a compiled Python file" : "a binary file";
  }
  if (content.size() <= bytes_to_sniff && trim(source_text(content)).empty())
    return "an empty file";
  return std::nullopt;
}

// The encoding's name in a comment such as "# -*- coding: cp949 -*-", as PEP 263 defines it.
std::optional<std::string_view> declared_encoding(std::string_view text) {
  for (int number = 1; number <= 2; ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    const auto at = std::min(line.find("coding:"), line.find("coding="));
    if (!trim(line).starts_with('#') || at == std::string_view::npos) continue;
    const std::string_view rest = trim(line.substr(at + "coding:"sv.size()));
    const auto end = std::ranges::find_if_not(rest, [](char c) {
      return is_letter(c) || is_digit(c) || contains("-_.", {&c, 1});
    });
    if (end != rest.begin()) return std::string_view{rest.begin(), end};
  }
  return std::nullopt;
}

}  // namespace

std::string source_text(const Blob& content) {
  return to_lf(without_padding(to_utf8(content.text())));
}

std::string python_text(const Blob& content) {
  std::string bytes = content.text();
  if (const auto declared = declared_encoding(bytes); declared && !is_utf8(bytes)) {
    const std::string name = replace_all(ascii_lower(*declared), "latin-", "latin");
    if (auto converted = convert_encoding(bytes, name)) bytes = std::move(*converted);
  }
  std::string text = source_text(Blob::from_text(std::move(bytes)));
  if (const auto declared = declared_encoding(text)) {
    text.replace(static_cast<std::size_t>(declared->data() - text.data()), declared->size(),
                 "utf-8");
  }
  return text;
}

std::string describe_file(const std::string& file_name, const Blob& content) {
  if (const auto kind = foreign_kind(content)) return std::string{*kind};
  const std::string extension = ascii_lower(fs::path{file_name}.extension().string());
  if (extension == ".h" || extension == ".hpp") return "a header file";
  return "a text file";
}

std::optional<std::string> refusal_of(const Source& source) {
  if (const auto kind = foreign_kind(source.content)) {
    return fmt::format("{} is {}, not source code", source.file_name, *kind);
  }
  const Bytes limit = source.folder ? largest_course_program : largest_submission;
  if (const Bytes size{source.content.size()}; size > limit) {
    return fmt::format("{} is {}, and a source file may be {} at most", source.file_name,
                       to_string(size), to_string(limit));
  }
  return std::nullopt;
}

}  // namespace judge::toolchain
