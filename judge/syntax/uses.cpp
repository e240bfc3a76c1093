#include "syntax/uses.hpp"

#include <algorithm>
#include <charconv>

#include "support/characters.hpp"
#include "support/text.hpp"
#include "syntax/code.hpp"
#include "syntax/imports.hpp"

namespace judge::syntax {
namespace {

// A source after the step that comes before tokens: C joins a line that ends in a backslash to the
// next, and Java replaces \u escapes. Either can be in the middle of a name.
class Unescaped {
 public:
  Unescaped(std::string_view source, Family family) {
    while (!source.empty()) {
      if (source.front() == '\\' && is_c_or_cpp(family) && take_splice(source)) continue;
      if (source.front() == '\\' && family == Family::java && take_escape(source)) continue;
      text_ += source.front();
      if (source.front() == '\n') line_starts_.push_back(text_.size());
      source.remove_prefix(1);
    }
  }

  [[nodiscard]] std::string_view text() const { return text_; }
  // The line of the original source that has this byte of text().
  [[nodiscard]] int line_at(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
  }

 private:
  bool take_splice(std::string_view& rest) {
    const auto end = rest.find_first_not_of(" \t\f\v", 1);
    if (end == std::string_view::npos || rest[end] != '\n') return false;
    rest.remove_prefix(end + 1);
    line_starts_.push_back(text_.size());
    return true;
  }

  bool take_escape(std::string_view& rest) {
    if (rest.starts_with("\\\\")) {
      text_ += rest.substr(0, 2);
      rest.remove_prefix(2);
      return true;
    }
    const auto start = rest.find_first_not_of('u', 1);
    if (start == 1 || start == std::string_view::npos || rest.size() - start < 4) return false;
    unsigned code = 0;
    const char* digits = &rest[start];
    if (std::from_chars(digits, digits + 4, code, 16).ptr != digits + 4) return false;
    append_character(code == '\r' ? '\n' : code);
    rest.remove_prefix(start + 4);
    return true;
  }

  void append_character(unsigned code) {
    if (code >= 0x800) text_ += static_cast<char>(0xE0 | code >> 12);
    if (code >= 0x80)
      text_ += static_cast<char>((code >= 0x800 ? 0x80 : 0xC0) | (code >> 6 & 0x3F));
    text_ += static_cast<char>(code >= 0x80 ? 0x80 | (code & 0x3F) : code);
  }

  std::string text_;
  std::vector<std::size_t> line_starts_{0};
};

// Tracks the branches that no compiler would take: `#if 0`, and the `#else` of `#if 1`.
class DeadBranches {
 public:
  [[nodiscard]] bool inside() const { return !levels_.empty() && levels_.back().dead; }

  void follow(const std::vector<Token>& words) {
    if (words[0].is({"if", "ifdef", "ifndef"})) levels_.push_back({.rest_is_dead = inside()});
    if (levels_.empty()) return;
    if (words[0].is({"endif"})) {
      levels_.pop_back();
    } else if (words[0].is({"if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else"})) {
      auto& level = levels_.back();
      level.dead = level.rest_is_dead || (words.size() == 2 && words[1].is({"0"}));
      level.rest_is_dead = level.rest_is_dead || (words.size() == 2 && words[1].is({"1"}));
    }
  }

 private:
  struct Level {
    bool dead = false;
    bool rest_is_dead = false;
  };
  std::vector<Level> levels_;
};

// Python takes full-width letters in a name for plain ones, and Java skips invisible characters.
std::string spelling_of(const Token& token, Family family) {
  if (token.is_literal()) return {};
  const bool folds = family == Family::python || family == Family::java;
  return folds && !is_ascii(token.text) ? in_plain_form(token.text) : std::string{token.text};
}

}  // namespace

Uses::Uses(std::string_view source, Family family) : family_{family} {
  const Unescaped plain{source, family};
  const Code compiled_code{is_c_or_cpp(family) ? plain.text() : "", family};
  std::size_t next_compiled = 0;
  DeadBranches dead;
  for (const Token& token : scan_with_f_strings(plain.text(), family)) {
    const bool compiled =
        !is_c_or_cpp(family) || compiled_code[next_compiled].text.data() == token.text.data();
    if (compiled) ++next_compiled;
    const auto add = [&](std::string text, const Token& at) {
      if (!dead.inside()) uses_.push_back({std::move(text), plain.line_at(at.offset), compiled});
    };
    if (token.kind != Token::Kind::directive) {
      add(spelling_of(token, family), token);
      continue;
    }
    const auto words = scan_directive(token);
    if (words.empty()) continue;
    // The name keeps its #, so that `#if` is no use of `if`.
    add("#" + std::string{words[0].text}, token);
    if (const auto name = included_name(token)) {
      // Quotes and angle brackets reach the same standard header.
      const std::string bracketed = "<" + std::string{*name} + ">";
      for (const Token& part : scan(bracketed, family)) add(spelling_of(part, family), token);
      if (!dead.inside()) included_.emplace_back(*name);
    } else if (!words[0].is({"error", "warning"})) {
      for (std::size_t i = 1; i < words.size(); ++i) add(spelling_of(words[i], family), words[i]);
    }
    dead.follow(words);
  }
}

std::optional<int> Uses::find(std::string_view phrase, Branches branches) const {
  const Uses wanted{phrase, family_};
  const auto same = [&](const Use& use, const Use& word) {
    return !use.text.empty() && use.text == word.text &&
           (use.compiled || branches == Branches::all);
  };
  const auto found =
      std::search(uses_.begin(), uses_.end(), wanted.uses_.begin(), wanted.uses_.end(), same);
  if (wanted.uses_.empty() || found == uses_.end()) return std::nullopt;
  return found->line;
}

}  // namespace judge::syntax
