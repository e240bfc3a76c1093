#include "report/common/similarity.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/assets.hpp"
#include "report/common/escape.hpp"
#include "report/html/sections.hpp"
#include "report/html/template.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace judge::report {
namespace {

// A bar is marked if it reaches the threshold. Its height is by the square root, or the few that
// stand out from a large class could not be seen.
Json distribution_bars(const ScoreDistribution& distribution) {
  const auto& counts = distribution.closest;
  const std::size_t step = 100 / counts.size();
  const auto tallest = static_cast<double>(std::max<std::size_t>(1, std::ranges::max(counts)));
  const auto threshold = static_cast<std::size_t>(std::lround(distribution.threshold * 100));
  auto bars = Json::array();
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    const std::size_t end = (bin + 1) * step;
    bars.push_back(
        {{"range", fmt::format("{} to {}%", bin * step, end == 100 ? end : end - 1)},
         {"start", bin % 2 == 0 ? std::to_string(bin * step) : ""},
         {"count", counts.at(bin) > 0 ? std::to_string(counts.at(bin)) : ""},
         {"high", end == 100 ? threshold <= 100 : threshold < end},
         {"height", std::lround(100 * std::sqrt(static_cast<double>(counts.at(bin)) / tallest))}});
  }
  return bars;
}

// One side of a pair. A line that two matches touch is shown as the earlier one's.
Json pane_values(const ComparedSubmission& submission, const SimilarPair& pair,
                 LineRange MatchingLines::*side) {
  Json files = Json::array();
  for (std::size_t file = 0; file < submission.files.size(); ++file) {
    const auto lines = split_lines(submission.files[file].text);
    std::vector<std::size_t> numbers(lines.size());
    std::vector<std::vector<std::size_t>> starts(lines.size());
    for (std::size_t number = pair.matches.size(); number > 0; --number) {
      const LineRange& range = pair.matches[number - 1].*side;
      const auto first = static_cast<std::size_t>(std::max(range.first, 1) - 1);
      const auto end = std::min(static_cast<std::size_t>(range.last), lines.size());
      if (range.file != file || first >= end) continue;
      std::fill(numbers.data() + first, numbers.data() + end, number);
      starts[first].insert(starts[first].begin(), number);
    }
    constexpr std::size_t colours = 5;
    Json shown = Json::array();
    for (std::size_t at = 0; at < lines.size(); ++at) {
      shown.push_back({{"text", lines[at]}, {"starts", starts[at]}});
      if (numbers[at] > 0) shown.back()["colour"] = numbers[at] % colours;
    }
    files.push_back({{"file_name", submission.files[file].name}, {"lines", std::move(shown)}});
  }
  const bool is_a = side == &MatchingLines::a;
  return {{"who", label_of(submission)},
          {"path", submission.path},
          {"side", is_a ? "a" : "b"},
          {"other_side", is_a ? "b" : "a"},
          {"files", std::move(files)}};
}

class SimilaritySections {
 public:
  SimilaritySections(std::string& page, const Similarity& similarity)
      : page_{page}, similarity_{similarity} {}

  void append(const ScoreDistribution& distribution) {
    static const Template section{"similar"};
    const auto entries = entries_for(similarity_, distribution.problem);
    section.append_to(page_,
                      {{"problem", distribution.problem},
                       {"summary", describe(distribution)},
                       {"caution", distribution.flagged_pairs > 0 ? similarity_caution : ""},
                       {"bars", distribution_bars(distribution)}},
                      {{"entries", [&] {
                          for (const SimilarEntry& entry : entries) append(entry);
                        }}});
  }

 private:
  void append(const SimilarEntry& entry) {
    static const Template cluster{"similar_cluster"};
    const auto append_pairs = [&] {
      for (const SimilarPair* pair : entry.pairs) append(*pair);
    };
    if (entry.cluster == nullptr) return append_pairs();
    std::vector<std::string> members;
    for (const std::size_t member : entry.cluster->members) {
      members.push_back(label_of(similarity_.submissions[member]));
    }
    cluster.append_to(page_,
                      {{"score", format_similarity(entry.score())},
                       {"size", members.size()},
                       {"members", join(members, ", ")}},
                      {{"pairs", append_pairs}});
  }

  void append(const SimilarPair& pair) {
    static const Template view{"similar_pair"};
    const ComparedSubmission& a = similarity_.submissions[pair.a];
    const ComparedSubmission& b = similarity_.submissions[pair.b];
    Json values{{"number", &pair - similarity_.pairs.data() + 1},
                {"score", format_similarity(pair.score)},
                {"flagged", pair.flagged},
                {"a", label_of(a)},
                {"b", label_of(b)},
                {"parts", plural(pair.matches.size(), "matching part")}};
    if (!pair.same_outputs.empty()) {
      values["same_count"] = plural(pair.same_outputs.size(), "case");
    }
    for (const auto& [name, students] : pair.same_outputs) {
      values["same_outputs"].push_back({{"case", name}, {"students", students}});
    }
    // A browser would be slow to open a page with more. Flagged pairs may fill the larger part.
    const std::size_t room = (pair.flagged ? 24 : 8) << 20;
    if (page_.size() - start_ < room) {
      values["panes"] = {pane_values(a, pair, &MatchingLines::a),
                         pane_values(b, pair, &MatchingLines::b)};
    }
    view.append_to(page_, values);
  }

  std::string& page_;
  const Similarity& similarity_;
  std::size_t start_ = page_.size();
};

}  // namespace

void append_similarity_sections(std::string& page, const Similarity& similarity) {
  SimilaritySections sections{page, similarity};
  for (const ScoreDistribution& one : similarity.distributions) sections.append(one);
}

std::string similarity_page(const Similarity& similarity) {
  static const Template layout{"similar_page"};
  Json values = frame_values({.judge_version = std::string{version()}}, "Similar submissions",
                             "For staff only", asset("similar.js"));
  values["more_style"] = asset("similar.css");
  values["is_empty"] = similarity.distributions.empty();
  std::string page;
  layout.append_to(page, values,
                   {{"similar", [&] { append_similarity_sections(page, similarity); }}});
  page += '\n';
  return escape_ci_commands(page, Syntax::markup);
}

}  // namespace judge::report
