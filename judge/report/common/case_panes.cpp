#include "report/common/case_panes.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "report/common/escape.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

std::string as_typed_in_a_shell(std::vector<std::string> words) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || contains("_@%+=:,./-", {&c, 1});
  };
  for (std::string& word : words) {
    if (!word.empty() && std::ranges::all_of(word, is_plain)) continue;
    word = "'" + replace_all(word, "'", R"('\'')") + "'";
  }
  return join(words, " ");
}

std::string title_with_file(std::string_view title, const std::string& file, const PaneSize& size) {
  return shorten(std::string{title} + one_line(file), size.columns, size.unicode);
}

Pane coloured(Colour colour, Pane pane) {
  pane.colour = colour;
  return pane;
}

Pane input_pane(const Excerpt& input, const std::string& file, const PaneSize& size) {
  return make_pane(title_with_file(file.empty() ? "Input" : "File ", file, size), input, size);
}

void add_expected_and_output(std::vector<Pane>& panes, const Evidence& evidence,
                             const PaneSize& size) {
  const auto& difference = evidence.difference;
  const std::string& file = evidence.output_name;
  const bool has_answer = difference || !evidence.expected.text.empty();
  if (!evidence.pattern.empty()) {
    panes.push_back(
        coloured(Colour::green, make_pane("Pattern", whole_excerpt(evidence.pattern), size)));
  } else if (has_answer) {
    panes.push_back(
        coloured(Colour::green,
                 make_pane(title_with_file(file.empty() ? "Expected" : "Expected in ", file, size),
                           evidence.expected, size,
                           difference ? std::optional{difference->expected} : std::nullopt)));
  }
  // A unit test has no answer and no input, and a file that is not text is not shown.
  const bool wants_output =
      has_answer || !evidence.pattern.empty() || (file.empty() && !evidence.input.text.empty());
  if (!wants_output && evidence.output.text.empty()) return;
  panes.push_back(coloured(
      Colour::red, make_pane(title_with_file(file.empty() ? "Output" : "Written to ", file, size),
                             evidence.output, size,
                             difference ? std::optional{difference->output} : std::nullopt)));
}

}  // namespace

std::vector<Pane> input_panes_of(const Evidence& evidence, const PaneSize& size) {
  std::vector<Pane> panes;
  if (!evidence.args.empty()) {
    panes.push_back(
        make_pane("Arguments", whole_excerpt(as_typed_in_a_shell(evidence.args)), size));
  }
  for (const auto& [name, content] : evidence.files) {
    Pane& pane = panes.emplace_back(input_pane(content, name, size));
    if (content.text.empty() && content.total_bytes > 0) {
      pane.footer = "(" + to_string(Bytes{content.total_bytes}) + ", not text)";
    }
  }
  if (!evidence.input.text.empty() || !evidence.input_name.empty()) {
    panes.push_back(input_pane(evidence.input, evidence.input_name, size));
  }
  return panes;
}

std::vector<Pane> output_panes_of(const CaseResult& result, const PaneSize& size) {
  const Evidence& evidence = *result.evidence;
  const bool ran = result.verdict != Verdict::compile_error;
  std::vector<Pane> panes;
  if (!evidence.code.empty())
    panes.push_back(make_pane("Code", whole_excerpt(evidence.code), size));
  if (ran) add_expected_and_output(panes, evidence, size);
  if (!ran || !evidence.errors.text.empty()) {
    panes.push_back(make_pane(ran ? "Standard error" : "Compiler messages", evidence.errors, size));
  }
  return panes;
}

std::vector<Pane> panes_of(const CaseResult& result, const PaneSize& size) {
  std::vector<Pane> panes;
  if (result.verdict != Verdict::compile_error) panes = input_panes_of(*result.evidence, size);
  std::ranges::move(output_panes_of(result, size), std::back_inserter(panes));
  return panes;
}

std::vector<Pane> panes_of(const Counterexample& example, const PaneSize& size) {
  const Evidence evidence{.input = whole_excerpt(example.input),
                          .expected = whole_excerpt(example.expected),
                          .output = whole_excerpt(example.output),
                          .difference = example.difference};
  std::vector<Pane> panes{input_pane(evidence.input, "", size)};
  add_expected_and_output(panes, evidence, size);
  // Only the start of a long output is kept with a counterexample, so its size is not known.
  if (!panes.back().footer.empty() && !example.output.empty()) {
    panes.back().footer = size.unicode ? "…" : "...";
  }
  return panes;
}

bool is_cut(const Excerpt& input, const PaneSize& size) { return make_pane("", input, size).cut; }

}  // namespace judge::report
