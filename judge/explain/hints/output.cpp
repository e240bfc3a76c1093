// Hints for a wrong answer that is close to the right one, or has more around it.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "compare/compare.hpp"
#include "explain/hints/rules.hpp"
#include "support/characters.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

using Pieces = std::vector<std::string_view>;

bool is_whole(const Excerpt& excerpt) { return excerpt.text.size() == excerpt.total_bytes; }
constexpr bool is_word_byte(char c) { return is_letter(c) || (c & 0x80) != 0; }

// Words and numbers, without the punctuation between them: "Sum=-4," has "Sum" and "-4".
Pieces words_and_numbers(std::string_view text) {
  Pieces pieces;
  const auto digit_at = [&](std::size_t i) { return i < text.size() && is_digit(text[i]); };
  for (std::size_t start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
    end = start;
    if (digit_at(start) || (text[start] == '-' && digit_at(start + 1))) {
      ++end;
      while (digit_at(end) || (digit_at(end + 1) && text[end] == '.')) ++end;
    } else {
      while (end < text.size() && is_word_byte(text[end])) ++end;
    }
    if (end > start) pieces.push_back(text.substr(start, end - start));
  }
  return pieces;
}

Pieces trimmed_lines(std::string_view text) {
  Pieces lines;
  for (const auto line : split_lines(text)) {
    if (!trim(line).empty()) lines.push_back(trim(line));
  }
  return lines;
}

// What is left of `output` once the pieces of `expected` are taken out in order. Returns nothing if
// one of them is missing.
Pieces extra_pieces(const Pieces& expected, const Pieces& output) {
  Pieces extra;
  auto wanted = expected.rbegin();  // Match from the end, where answers tend to be.
  for (const auto piece : Pieces(output.rbegin(), output.rend())) {
    if (wanted != expected.rend() && piece == *wanted) {
      ++wanted;
    } else {
      extra.push_back(piece);
    }
  }
  std::ranges::reverse(extra);
  return wanted == expected.rend() && !expected.empty() ? extra : Pieces{};
}

bool has_extra_lines(const CaseResult* failure) {
  const auto& evidence = *failure->evidence;
  return !extra_pieces(trimmed_lines(evidence.expected.text), trimmed_lines(evidence.output.text))
              .empty();
}

std::optional<Hint> hint_extra_output(const HintContext& context, std::string_view expected,
                                      std::string_view output) {
  const auto extra = extra_pieces(words_and_numbers(expected), words_and_numbers(output));
  // "NOT PRIME" contains "PRIME", but the extra word is a different answer and not a prompt.
  const auto word = std::ranges::find_if(extra, [](std::string_view piece) {
    const auto lower = ascii_lower(piece);
    return is_word_byte(piece.front()) && lower != "not" && lower != "no" && lower != "non" &&
           lower != "e";
  });
  if (word != extra.end()) {
    const auto at = static_cast<std::size_t>(word->data() - output.data());
    return Hint{"extra-output",
                fmt::format("The right answer is there, with more around it (\"{}\"): print no "
                            "prompts, labels or debug output, or send them to standard error.",
                            short_quote(output.substr(output.rfind('\n', at) + 1)))};
  }
  // Extra numbers can contain the answer by chance, so every failed case must have extra lines.
  const auto agrees = [](const CaseResult* failure) {
    return !is_whole(failure->evidence->output) || has_extra_lines(failure);
  };
  if (extra_pieces(trimmed_lines(expected), trimmed_lines(output)).empty() ||
      !std::ranges::all_of(context.failures, agrees)) {
    return std::nullopt;
  }
  return Hint{"extra-output",
              "The right answer is there, among other lines: print the answer once and nothing "
              "else, and send debug output to standard error."};
}

std::optional<double> number_in(std::string_view token) {
  double value = 0;
  const auto [stop, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (error != std::errc{} || stop != token.data() + token.size()) return std::nullopt;
  return value;
}

// How far a number may have been rounded: 0.005 for "1.25", and 0 for an integer.
double rounding_of(std::string_view token) {
  const auto mantissa = token.substr(0, token.find_first_of("eE"));
  const auto decimals = text_after(mantissa, ".", "").size();
  if (decimals == 0 && mantissa == token) return 0;
  const auto exponent =
      replace_all(token.substr(std::min(mantissa.size() + 1, token.size())), "+", "");
  return std::pow(10, number_in(exponent).value_or(0) - static_cast<double>(decimals)) / 2;
}

bool same_number_written_otherwise(std::string_view expected, std::string_view output) {
  const auto wanted = number_in(expected);
  const auto got = number_in(output);
  if (!wanted || !got) return false;
  const auto rounding = std::max(rounding_of(expected), rounding_of(output));
  // A double holds only 15 digits.
  if (std::abs(*wanted) > 1e15 * (rounding == 0 ? 1 : rounding)) return false;
  return std::abs(*wanted - *got) <= rounding;
}

bool wrapped_at_32_bits(std::string_view expected, std::string_view output) {
  const auto wanted = parse_integer(expected);
  const auto got = parse_integer(output);
  return wanted && got && *wanted != *got && *got == static_cast<std::int32_t>(*wanted);
}

// Describes the first pair of tokens that differ, if every such pair is `equivalent`.
template <typename Equivalent>
std::optional<std::string> first_difference(const Pieces& expected, const Pieces& output,
                                            Equivalent equivalent) {
  const auto first = std::ranges::mismatch(expected, output);
  const auto alike = [&](auto wanted, auto got) {
    return wanted == got || equivalent(wanted, got);
  };
  if (first.in1 == expected.end() || !std::ranges::equal(expected, output, alike))
    return std::nullopt;
  return fmt::format(R"("{}" for "{}")", short_quote(*first.in2), short_quote(*first.in1));
}

std::optional<Hint> hint_tokens(const Pieces& expected, const Pieces& output) {
  const auto same_letters = [](auto a, auto b) { return ascii_lower(a) == ascii_lower(b); };
  if (const auto pair = first_difference(expected, output, same_letters)) {
    return Hint{"letter-case",
                fmt::format("Only upper and lower case differ ({}): spell the output "
                            "exactly as the statement does.",
                            *pair)};
  }
  if (const auto pair = first_difference(expected, output, wrapped_at_32_bits)) {
    return Hint{"integer-overflow",
                fmt::format("A value overflowed 32 bits ({}): use a 64-bit type "
                            "for it and for the steps that lead to it.",
                            *pair)};
  }
  if (const auto pair = first_difference(expected, output, same_number_written_otherwise)) {
    return Hint{
        "number-format",
        fmt::format("The numbers are written differently ({}): print as many decimals as the "
                    "statement asks for, and integers as integers.",
                    *pair)};
  }
  return std::nullopt;
}

std::string without_spacing(std::string_view text) {
  std::string rest{text};
  std::erase_if(rest, is_space);
  return rest;
}

// Whether `output` is `expected` with some of its ASCII characters replaced by others beyond ASCII.
// Most of it must be the same, or any word of another script would count.
bool has_foreign_stand_ins(std::string_view expected, std::string_view output) {
  std::size_t replaced = 0;
  for (const char wanted : expected) {
    const auto [code, length] = first_character(output);
    if (code != wanted && code < 0x80) return false;
    if (code != wanted) ++replaced;
    output.remove_prefix(length);
  }
  return output.empty() && is_ascii(expected) && 2 * replaced <= expected.size();
}

std::optional<Hint> hint_look_alikes(std::string_view expected, std::string_view output) {
  const auto wanted = without_spacing(expected);
  const auto got = without_spacing(output);
  if (without_spacing(in_plain_form(wanted)) != without_spacing(in_plain_form(got)) &&
      !has_foreign_stand_ins(wanted, got)) {
    return std::nullopt;
  }
  auto at = static_cast<std::size_t>(std::ranges::mismatch(wanted, got).in1 - wanted.begin());
  while (at > 0 && (got[at] & 0xC0) == 0x80) --at;
  const bool output_is_unusual = !is_ascii(got.substr(at, 2));
  return Hint{"look-alike",
              fmt::format("The output only looks like the answer: the {} has {}. Write the same "
                          "characters as the statement does; copied text often brings others.",
                          output_is_unusual ? "output" : "answer",
                          name_first_character((output_is_unusual ? got : wanted).substr(at)))};
}

// The words that an output starts with, if they read as a prompt or a label: "Enter n:".
std::string_view leading_prompt(const Evidence& evidence) {
  const auto output = trim(evidence.output.text);
  const auto line = clip(output.substr(0, output.find('\n')), 200);
  const auto pieces = words_and_numbers(line);
  if (pieces.empty() || !is_word_byte(pieces.front().front())) return {};
  const auto word = ascii_lower(pieces.front());
  const auto answer = ascii_lower(evidence.expected.text);
  if (std::ranges::count(words_and_numbers(answer), word) > 0) return {};

  const auto mark = line.find_first_of(":?>=");
  const bool asks = word == "enter" || word == "input" || word == "please" || word == "type";
  if (mark == std::string_view::npos && !asks && std::ranges::any_of(answer, is_word_byte)) {
    return {};
  }
  const auto prompt =
      line.substr(0, mark != std::string_view::npos ? mark + 1 : line.find_first_of("-0123456789"));
  return prompt.size() < output.size() ? trim(prompt) : "";
}

// Whether the case's answer was compared with an output, and that is why it failed.
bool has_wrong_output(const HintContext& context, const CaseResult& failure) {
  const Case& written = context.case_of(failure);
  return !context.interactive && !written.unit &&
         failure.evidence->exit_code == written.exit_code.value_or(0) &&
         (!written.matches || failure.evidence->pattern.empty());
}

const Comparison& rule_of(const HintContext& context, const CaseResult& failure) {
  return context.problem->comparison_of(context.set_of(failure));
}

// Whether a prompt could be what is wrong. A file has none.
bool minds_prompts(const HintContext& context, const CaseResult& failure) {
  const auto mode = rule_of(context, failure).mode;
  return has_wrong_output(context, failure) && failure.evidence->output_name.empty() &&
         mode != Comparison::Mode::ending && mode != Comparison::Mode::contains;
}

std::optional<Hint> hint_case_among_prompts(Comparison rule, const Evidence& evidence) {
  rule.ignore_case = true;
  if (!evidence.difference || compare::find_mismatch(rule, Blob::from_text(evidence.expected.text),
                                                     Blob::from_text(evidence.output.text))) {
    return std::nullopt;
  }
  return Hint{"letter-case",
              "Only upper and lower case differ: spell the answer exactly as the statement does."};
}

}  // namespace

// A prompt is printed whatever the input is, so it fails every case in the same way.
std::optional<Hint> hint_prompt(const HintContext& context, const CaseResult& failure) {
  if (!minds_prompts(context, failure) || context.cases_passed > 0) return std::nullopt;
  const auto prompt = leading_prompt(*failure.evidence);
  const auto has_it_too = [&](const CaseResult* other) {
    return other->verdict != Verdict::wrong_answer ||
           trim(other->evidence->output.text).starts_with(prompt);
  };
  if (prompt.empty() || !std::ranges::all_of(context.failures, has_it_too)) return std::nullopt;
  return Hint{"extra-output",
              fmt::format("The output starts with \"{}\", which the answer does not have: print no "
                          "prompts or labels, and then check the values themselves.",
                          short_quote(prompt))};
}

std::optional<Hint> hint_almost_right(const HintContext& context, const CaseResult& failure) {
  const auto& evidence = *failure.evidence;
  if (!is_whole(evidence.output) || !has_wrong_output(context, failure)) return std::nullopt;
  const std::string_view expected = evidence.expected.text;
  const std::string_view output = evidence.output.text;
  if (trim(output).empty() && !trim(expected).empty()) {
    if (!evidence.output_name.empty()) return std::nullopt;
    const bool misdirected = split_tokens(evidence.errors.text) == split_tokens(expected);
    return Hint{"no-output", misdirected
                                 ? "The answer went to standard error: print it to standard output."
                                 : "The program printed nothing: check that every path prints an "
                                   "answer, and that buffered output is flushed before the end."};
  }
  if (!is_whole(evidence.expected) || expected == output) return std::nullopt;
  if (without_spacing(expected) == without_spacing(output)) {
    return Hint{
        "spacing",
        "Only spaces or line breaks differ: lay the output out exactly as the statement does."};
  }
  if (auto hint = hint_look_alikes(expected, output)) return hint;
  if (auto hint = hint_tokens(split_tokens(expected), split_tokens(output))) return hint;
  // This applies only if the answer has no punctuation. In a drawing, punctuation is the answer.
  const auto wanted = words_and_numbers(expected);
  if (wanted == split_tokens(expected) && !wanted.empty() && wanted == words_and_numbers(output)) {
    return Hint{"punctuation",
                "The values are right, but other characters come with them: print them "
                "without brackets, commas, quotes or other marks."};
  }
  if (minds_prompts(context, failure)) return hint_extra_output(context, expected, output);
  return hint_case_among_prompts(rule_of(context, failure), evidence);
}

}  // namespace judge::explain
