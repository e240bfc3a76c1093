#include "toolchain/source_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/scanner.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;

constexpr Bytes largest_submission = mebibytes(1);
constexpr Bytes largest_other_file = mebibytes(16);  // Data, or a program of the course.
constexpr std::string_view empty_file = "an empty file";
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

// A program could start with one of these, so they count only in a file that is not text.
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
  const std::string decoded = decode_text(start, "").text;
  const std::string_view text = without_padding(decoded);
  const auto controls = static_cast<std::size_t>(
      std::ranges::count_if(text, [](unsigned char c) { return c < ' ' && !is_space(char(c)); }));
  return text.empty() || (controls > 1 && controls * 50 > text.size());
}

// What a file is, such as "a PDF document". Returns nothing if it may be source code.
std::optional<std::string_view> non_source_kind(const Blob& content) {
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
  if (content.size() <= bytes_to_sniff && trim(source_text(content, "")).empty()) return empty_file;
  return std::nullopt;
}

// The encoding's name in a comment such as "# -*- coding: cp949 -*-", as PEP 263 defines it.
std::optional<std::string_view> coding_comment(std::string_view text) {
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

// Python also accepts "latin-1" and "euc_kr", which iconv spells "latin1" and "euc-kr".
std::string iconv_spelling(std::string_view python_name) {
  return replace_all(replace_all(ascii_lower(python_name), "_", "-"), "latin-", "latin");
}

// Whether the choice of encoding could change what the program does. Text in comments cannot,
// unless a character ends in the byte of a backslash, which in C joins the next line to a comment.
bool encoding_matters(std::string_view bytes, std::string_view text, syntax::Family family) {
  const auto ends_in_backslash = [](char a, char b) { return !is_ascii({&a, 1}) && b == '\\'; };
  if (std::ranges::adjacent_find(bytes, ends_in_backslash) != bytes.end()) return true;
  return std::ranges::any_of(syntax::scan_with_macros(text, family),
                             [](const auto& token) { return !is_ascii(token.text); });
}

}  // namespace

SourceText decode_source(const Blob& content, syntax::Family family,
                         const std::string& declared_encoding) {
  const std::string bytes = content.text();
  const auto coding = family == syntax::Family::python ? coding_comment(bytes) : std::nullopt;
  DecodedText decoded = decode_text(bytes, coding ? iconv_spelling(*coding) : declared_encoding);
  // A comment that the bytes contradict declares nothing. Many files start with a copied
  // "coding: utf-8" and are then saved in another encoding.
  if (coding && decoded.guessed) decoded = decode_text(bytes, declared_encoding);

  SourceText source{to_lf(without_padding(decoded.text))};
  if (decoded.guessed && encoding_matters(bytes, source.text, family)) {
    source.guessed_encoding = decoded.encoding;
  }
  return source;
}

SourceText text_for_compiler(const Blob& content, syntax::Family family,
                             const std::string& declared_encoding) {
  SourceText source = decode_source(content, family, declared_encoding);
  std::string& text = source.text;
  if (const auto coding = coding_comment(text); coding && family == syntax::Family::python) {
    text.replace(static_cast<std::size_t>(coding->data() - text.data()), coding->size(), "utf-8");
  }
  return source;
}

std::string source_text(const Blob& content, const std::string& declared_encoding) {
  return to_lf(without_padding(decode_text(content.text(), declared_encoding).text));
}

bool is_makefile(const fs::path& file) {
  const fs::path name = file.filename();
  return name == "Makefile" || name == "makefile" || name == "GNUmakefile";
}

bool is_build_file(const fs::path& file) {
  const fs::path extension = file.extension();
  return is_makefile(file) || file.filename() == "CMakeLists.txt" || extension == ".mk" ||
         extension == ".cmake" || extension == ".sh";
}

std::string describe_file(const std::string& file_name, const Blob& content) {
  if (const auto kind = non_source_kind(content)) return std::string{*kind};
  return is_header(file_name) ? "a header file" : "a text file";
}

std::optional<std::string> refusal_of(const Source& source) {
  for (const auto& [name, content] : source.files) {
    if (source.provided.find(name) != nullptr) continue;
    const auto family = syntax::family_of_extension(fs::path{name}.extension().string());
    const bool is_source =
        name == source.file_name || is_header(name) || family != syntax::Family::other;
    // One file of several may well be empty, as a package's __init__.py is.
    if (const auto kind = is_source ? non_source_kind(content) : std::nullopt;
        kind && (*kind != empty_file || source.files.size() == 1)) {
      return fmt::format("{} is {}, not source code", name, *kind);
    }
    const Bytes limit = source.folder || !is_source ? largest_other_file : largest_submission;
    if (content.size() <= limit.count) continue;
    return fmt::format("{} is {}, and a {} file may be {} at most", name,
                       to_string(Bytes{content.size()}), is_source ? "source" : "data",
                       to_string(limit));
  }
  return std::nullopt;
}

}  // namespace judge::toolchain
