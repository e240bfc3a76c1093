#include "report/terminal/similarity.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "report/common/similarity.hpp"
#include "report/terminal/details.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

std::string describe_members(const Similarity& similarity, const Cluster& cluster) {
  constexpr std::size_t most_named = 12;
  std::vector<std::string> names;
  for (const std::size_t member : cluster.members) {
    if (names.size() < most_named) names.push_back(label_of(similarity.submissions[member]));
  }
  const std::size_t more = cluster.members.size() - names.size();
  return fmt::format("A cluster of {}: {}{}", cluster.members.size(), join(names, ", "),
                     more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string draw_entry(const Style& style, const Similarity& similarity,
                       const SimilarEntry& entry) {
  std::string text;
  if (entry.cluster != nullptr) {
    text = describe_members(similarity, *entry.cluster);
  } else {
    const SimilarPair& pair = *entry.pairs[0];
    text = label_of(similarity.submissions[pair.a]) + " and " +
           label_of(similarity.submissions[pair.b]);
  }
  std::size_t cases = 0;
  for (const SimilarPair* pair : entry.pairs) cases = std::max(cases, pair->same_outputs.size());
  if (cases > 0) text += ", with the same rare wrong output on " + plural(cases, "case");
  const std::string lead =
      fmt::format("  {} {:>4}  ", entry.flagged() ? "!" : " ", format_similarity(entry.score()));
  return paragraph(style, lead, text, entry.flagged() ? Colour::yellow : Colour::dim);
}

std::string draw_entries(const Style& style, const Similarity& similarity,
                         const std::string& problem, Listed listed) {
  constexpr std::size_t few = 5;
  std::string text;
  std::size_t plain = 0;
  std::size_t with_outputs = 0;
  for (const SimilarEntry& entry : entries_for(similarity, problem)) {
    const bool is_left_out = listed == Listed::few && !entry.flagged() &&
                             ++(entry.pairs[0]->same_outputs.empty() ? plain : with_outputs) > few;
    if (!is_left_out) text += draw_entry(style, similarity, entry);
  }
  return text;
}

}  // namespace

std::string draw_similarity(const Style& style, const Similarity& similarity, Listed listed) {
  std::vector<std::string> blocks;
  bool has_flags = false;
  for (const ScoreDistribution& one : similarity.distributions) {
    blocks.push_back(paint(style, Colour::bold, "Similar submissions for " + one.problem) + "\n" +
                     paragraph(style, "  ", describe(one), Colour::plain) +
                     draw_entries(style, similarity, one.problem, listed));
    has_flags = has_flags || one.flagged_pairs > 0;
  }
  if (has_flags) blocks.push_back(paragraph(style, "", similarity_caution, Colour::plain));
  return join_blocks(blocks);
}

}  // namespace judge::report
