#pragma once

#include <string>
#include <vector>

#include "model/similarity.hpp"

// What the terminal and the page say about similar submissions. It is not yet escaped.
namespace judge::report {

// One line of the ranked list: a cluster with its pairs, or a pair that is in none.
struct SimilarEntry {
  const Cluster* cluster = nullptr;
  std::vector<const SimilarPair*> pairs{};  // By falling score. A cluster may have none listed.

  [[nodiscard]] double score() const {
    return cluster != nullptr ? cluster->score : pairs[0]->score;
  }
  [[nodiscard]] bool flagged() const { return cluster != nullptr || pairs[0]->flagged; }
};

// Those of one problem, by falling score.
std::vector<SimilarEntry> entries_for(const Similarity& similarity, const std::string& problem);

// "s001 Student A", "s001 (past)", or the path of a file that has no owner.
std::string label_of(const ComparedSubmission& submission);
// "93%". It is rounded down, so that only a whole match is 100%.
std::string format_similarity(double score);
// "30 students compared. 2 pairs stand out, with 58% or more."
std::string describe(const ScoreDistribution& distribution);

inline constexpr auto similarity_caution =
    "Similar code can have an innocent cause, so read both programs before you conclude anything.";

}  // namespace judge::report
