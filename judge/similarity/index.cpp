#include "similarity/index.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

namespace judge::similarity {
namespace {

struct Occurrence {
  std::uint64_t hash = 0;
  std::uint32_t document = 0;
  std::uint32_t place = 0;

  bool operator<(const Occurrence& other) const {
    return std::tie(hash, document, place) < std::tie(other.hash, other.document, other.place);
  }
};

std::vector<Occurrence> sorted_occurrences(const std::vector<Document>& documents) {
  std::size_t count = 0;
  for (const Document& document : documents) count += document.fingerprints.size();
  std::vector<Occurrence> all;
  all.reserve(count);
  for (std::uint32_t document = 0; document < documents.size(); ++document) {
    std::uint32_t place = 0;
    for (const Fingerprint& one : documents[document].fingerprints) {
      all.push_back({one.hash, document, place++});
    }
  }
  std::sort(all.begin(), all.end());
  return all;
}

std::size_t count_owners(std::span<const Occurrence> same, const std::vector<Document>& documents) {
  std::size_t owners = 1;
  for (std::size_t at = 1; at < same.size(); ++at) {
    if (documents[same[at].document].owner != documents[same[at - 1].document].owner) ++owners;
  }
  return owners;
}

// It is 0 for what the whole class has, or 200 of a larger one. It is near 1 only in a large class,
// since in a small one it says less that the others lack a run. Two or three programs are too few
// to show what is common.
float rarity(std::size_t holders, std::size_t class_size) {
  const auto everybody = static_cast<double>(std::clamp<std::size_t>(class_size, 4, 200));
  const double having = std::clamp(static_cast<double>(holders), 2.0, everybody);
  return static_cast<float>(1 - std::sqrt(having / everybody));
}

}  // namespace

Index::Index(std::vector<Document>& documents, const std::unordered_set<std::uint64_t>& ignored)
    : documents_{documents}, links_(documents.size()), sums_(documents.size()) {
  const std::vector<Occurrence> all = sorted_occurrences(documents);
  for (auto start = all.begin(); start != all.end();) {
    const auto end =
        std::find_if(start, all.end(), [&](auto& one) { return one.hash != start->hash; });
    const std::span<const Occurrence> same{std::exchange(start, end), end};
    const std::size_t owners = count_owners(same, documents);
    const float factor =
        ignored.contains(same[0].hash) ? 0 : rarity(owners, documents.back().owner + 1);
    const bool is_shared = factor > 0 && owners > 1;

    // A program that repeats a run holds it once, at its highest weight.
    const std::size_t first = holders_.size();
    for (const Occurrence& one : same) {
      Document& document = documents[one.document];
      const float weight = document.fingerprints[one.place].weight *= factor;
      if (is_shared) document.shared.push_back(one.place);
      if (holders_.size() == first || holders_.back().document != one.document) {
        holders_.push_back({one.document});
      }
      holders_.back().weight = std::max(holders_.back().weight, weight);
    }
    for (const Holder& holder : std::span{holders_}.subspan(first)) {
      documents[holder.document].weight += holder.weight;
      if (!is_shared) continue;
      links_[holder.document].push_back({static_cast<std::uint32_t>(first),
                                         static_cast<std::uint32_t>(holders_.size()),
                                         holder.weight});
    }
    if (!is_shared) holders_.resize(first);
  }
}

std::vector<ScoredDocument> Index::scores_for(std::size_t document) {
  std::vector<ScoredDocument> scores;
  for (const Link& link : links_[document]) {
    for (std::size_t at = link.first; at < link.end; ++at) {
      const Holder& holder = holders_[at];
      auto& [in_own, in_other] = sums_[holder.document];
      if (in_own == 0) scores.push_back({holder.document});
      in_own += link.weight;
      in_other += holder.weight;
    }
  }
  const Document& own = documents_[document];
  for (auto& [other, score] : scores) {
    const auto [in_own, in_other] = std::exchange(sums_[other], {});
    const double mean = (in_own / std::max(own.weight, least_weight) +
                         in_other / std::max(documents_[other].weight, least_weight)) /
                        2;
    score = std::round(mean * 10'000) / 10'000;
  }
  std::erase_if(scores, [&](auto& one) { return documents_[one.document].owner == own.owner; });
  return scores;
}

}  // namespace judge::similarity
