#pragma once

#include <cstdint>
#include <unordered_set>
#include <utility>
#include <vector>

#include "similarity/fingerprints.hpp"

namespace judge::similarity {

struct Document {
  std::size_t owner = 0;  // The same for all of a student's or a group's programs.
  std::vector<Fingerprint> fingerprints{};

  // The index fills in these two.
  double weight = 0;
  // The places of the fingerprints that count and that other owners have too, by hash.
  std::vector<std::uint32_t> shared{};
};

struct ScoredDocument {
  std::size_t document = 0;
  double score = 0;
};

// Weighs the fingerprints of one class by their rarity, and finds the programs that share some.
// Common ones weigh nothing and are never looked at again, so the work grows only in step with the
// class, even if all its programs are the same.
class Index {
 public:
  // `documents` must be sorted by owner, and the owners numbered from 0. It multiplies the weight
  // of each fingerprint by its rarity, which is 0 for those in `ignored`.
  Index(std::vector<Document>& documents, const std::unordered_set<std::uint64_t>& ignored);

  // Every program of another owner that shares anything with this one. A score is the mean of the
  // shares of the two programs' weights that they have in common.
  std::vector<ScoredDocument> scores_for(std::size_t document);

 private:
  struct Holder {
    std::uint32_t document = 0;
    float weight = 0;
  };
  // One fingerprint of a document, with the range of `holders_` that has all who share it.
  struct Link {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    float weight = 0;
  };

  const std::vector<Document>& documents_;
  std::vector<Holder> holders_;
  std::vector<std::vector<Link>> links_;
  // What a document shares with each other one, as each of the two weighs it. 0 between calls.
  std::vector<std::pair<double, double>> sums_;
};

}  // namespace judge::similarity
