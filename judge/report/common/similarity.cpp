#include "report/common/similarity.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "support/text.hpp"

namespace judge::report {

std::vector<SimilarEntry> entries_for(const Similarity& similarity, const std::string& problem) {
  std::vector<SimilarEntry> entries;
  std::map<std::size_t, std::size_t> places;
  for (std::size_t index = 0; index < similarity.clusters.size(); ++index) {
    const Cluster& cluster = similarity.clusters[index];
    if (similarity.submissions[cluster.members.front()].problem != problem) continue;
    places[index] = entries.size();
    entries.push_back({&cluster});
  }
  for (const SimilarPair& pair : similarity.pairs) {
    if (similarity.submissions[pair.a].problem != problem) continue;
    if (pair.cluster && places.contains(*pair.cluster)) {
      entries[places[*pair.cluster]].pairs.push_back(&pair);
    } else {
      entries.push_back({nullptr, {&pair}});
    }
  }
  std::ranges::stable_sort(entries, std::greater{}, &SimilarEntry::score);
  return entries;
}

std::string label_of(const ComparedSubmission& submission) {
  std::string label = submission.student.empty() ? submission.path : submission.student;
  if (!submission.name.empty() && submission.name != label) label += " " + submission.name;
  return submission.past ? label + " (past)" : label;
}

std::string format_similarity(double score) {
  return fmt::format("{}%", std::lround(score * 10'000) / 100);
}

std::string describe(const ScoreDistribution& distribution) {
  const std::size_t flagged = distribution.flagged_pairs;
  const std::string threshold = format_similarity(distribution.threshold);
  std::string text = plural(distribution.students, "student") + " compared. ";
  if (distribution.threshold > 1) {
    text += "No pair stands out, because most programs are nearly the same as several others.";
  } else if (flagged == 0) {
    text += fmt::format("No pair stands out, which would take {}.", threshold);
  } else {
    text += fmt::format("{} {} out, with {} or more.", plural(flagged, "pair"),
                        flagged == 1 ? "stands" : "stand", threshold);
  }
  if (distribution.too_plain > 0) {
    text += fmt::format(
        " The code of {} is too short, or too much like everybody's, for a copy to show.",
        plural(distribution.too_plain, "student"));
  }
  return text;
}

}  // namespace judge::report
