#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

// Which submissions of a class are alike. It is for staff alone, and no grade depends on it.
namespace judge {

struct NamedText {
  std::string name{};
  std::string text{};
};

struct ComparedSubmission {
  std::string problem{};
  std::string student{};  // Empty for a file that has no owner.
  std::string name{};     // The student's.
  std::string path{};
  bool past = false;  // It is from an earlier class.
  std::vector<NamedText> files{};
};

struct LineRange {
  std::size_t file = 0;  // An index into the submission's files.
  int first = 0;
  int last = 0;
};

struct MatchingLines {
  LineRange a{};
  LineRange b{};
};

// A case on which both programs of a pair give the same wrong output, and few others do.
struct SameOutput {
  std::string case_name{};   // "edges/3"
  std::size_t students = 0;  // How many give that output, these two included.
};

struct SimilarPair {
  // Indexes into Similarity::submissions.
  std::size_t a = 0;
  std::size_t b = 0;
  double score = 0;  // From 0 to 1.
  bool flagged = false;
  std::optional<std::size_t> cluster{};  // An index into Similarity::clusters.
  std::vector<MatchingLines> matches{};
  std::vector<SameOutput> same_outputs{};
};

// Three or more students who are linked by flagged pairs.
struct Cluster {
  std::vector<std::size_t> members{};  // One submission of each.
  double score = 0;                    // Of its most similar pair.
};

// How alike a whole class is on one problem. A group counts as one student.
struct ScoreDistribution {
  std::string problem{};
  std::size_t students = 0;
  std::size_t too_plain = 0;  // Those who have too little code of their own ever to be flagged.
  std::size_t flagged_pairs = 0;
  double threshold = 0;  // The lowest score that is flagged. Over 1, none is.
  // The students by the score of their closest match, in equal steps from 0 to 1.
  std::array<std::size_t, 20> closest{};
};

struct Similarity {
  std::vector<ScoreDistribution> distributions{};
  std::vector<ComparedSubmission> submissions{};  // Those that a pair or a cluster names.
  std::vector<SimilarPair> pairs{};               // By falling score.
  std::vector<Cluster> clusters{};
};

}  // namespace judge
