#pragma once

#include <vector>

#include "model/similarity.hpp"
#include "similarity/index.hpp"

namespace judge::similarity {

// Its pairs and clusters have indexes of documents.
struct Ranking {
  ScoreDistribution distribution{};
  // By falling score, with one pair at most for two owners. It has the wanted number of
  // flagged pairs and of others, and each further flagged pair that links a new owner to a cluster.
  std::vector<SimilarPair> pairs{};
  std::vector<Cluster> clusters{};
};

constexpr std::size_t every_pair = static_cast<std::size_t>(-1);

// The owners from `class_size` on are from earlier classes, and are not compared with each other.
Ranking rank_pairs(const std::vector<Document>& documents, Index& index, std::size_t class_size,
                   std::size_t wanted);

}  // namespace judge::similarity
