#include "similarity/ranking.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>
#include <map>
#include <span>
#include <tuple>
#include <utility>

namespace judge::similarity {
namespace {

constexpr double lowest_threshold = 0.5;

struct ScoredPair {
  std::size_t a = 0;
  std::size_t b = 0;
  double score = 0;

  bool operator<(const ScoredPair& other) const {
    return std::tie(other.score, a, b) < std::tie(score, other.a, other.b);
  }
};

// Keeps the pairs that could be flagged and the best of the rest, since a large class has too many.
class Shortlist {
 public:
  explicit Shortlist(std::size_t wanted) : wanted_{wanted} {}

  void add(const ScoredPair& pair) {
    if (pair.score < lowest_threshold && pair.score < lowest_wanted_) return;
    pairs_.push_back(pair);
    if (pairs_.size() > wanted_ && pairs_.size() >= next_trim_) trim();
  }

  std::vector<ScoredPair> finish() {
    trim();
    return std::move(pairs_);
  }

 private:
  void trim() {
    std::sort(pairs_.begin(), pairs_.end());
    const auto rest = static_cast<std::size_t>(
        std::ranges::count_if(pairs_, [](auto& pair) { return pair.score < lowest_threshold; }));
    if (rest > wanted_) {
      pairs_.resize(pairs_.size() - rest + wanted_);
      lowest_wanted_ = pairs_.back().score;
    }
    next_trim_ = 2 * pairs_.size();
  }

  std::size_t wanted_;
  std::size_t next_trim_ = 0;
  double lowest_wanted_ = 0;
  std::vector<ScoredPair> pairs_;
};

// For each owner the index of their first document, and then the number of documents.
std::vector<std::size_t> owner_starts(const std::vector<Document>& documents) {
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < documents.size(); ++at) {
    if (documents[at].owner == starts.size()) starts.push_back(at);
  }
  starts.push_back(documents.size());
  return starts;
}

// Finds the most similar pair of programs that one owner has with each of the others.
class ClosestPairs {
 public:
  ClosestPairs(const std::vector<Document>& documents, Index& index)
      : documents_{documents}, index_{index}, starts_{owner_starts(documents)}, place_(owners()) {}

  [[nodiscard]] std::size_t owners() const { return starts_.size() - 1; }

  [[nodiscard]] const Document& heaviest_of(std::size_t owner) const {
    const std::span own{&documents_[starts_[owner]], starts_[owner + 1] - starts_[owner]};
    return *std::ranges::max_element(own, {}, &Document::weight);
  }

  std::vector<ScoredPair> of(std::size_t owner, bool with_unrelated) {
    std::vector<ScoredPair> pairs;
    const auto add = [&](const ScoredPair& pair) {
      std::size_t& place = place_[documents_[pair.b].owner];
      if (place == 0) {
        pairs.push_back(pair);
        place = pairs.size();
      }
      pairs[place - 1] = std::min(pairs[place - 1], pair);
    };
    for (std::size_t own = starts_[owner]; own < starts_[owner + 1]; ++own) {
      for (const auto& [other, score] : index_.scores_for(own)) add({own, other, score});
    }
    for (std::size_t other = owner + 1; with_unrelated && other < owners(); ++other) {
      add({starts_[owner], starts_[other]});
    }
    for (const ScoredPair& pair : pairs) place_[documents_[pair.b].owner] = 0;
    return pairs;
  }

 private:
  const std::vector<Document>& documents_;
  Index& index_;
  std::vector<std::size_t> starts_;
  std::vector<std::size_t> place_;  // Of each owner's pair in the list that is being made, from 1.
};

// A pair stands out if it is at least halfway from what is usual in the class to identical. What is
// usual is taken from each student's second closest match, which a copy of theirs does not raise.
// The result is over 1 if it is usual to be nearly identical.
double threshold_for(std::vector<double> second_closest) {
  std::ranges::sort(second_closest);
  const double usual = second_closest[(second_closest.size() - 1) / 2];
  constexpr double least_lead = 0.1;
  return std::ceil(100 * (usual + std::max(lowest_threshold * (1 - usual), least_lead))) / 100;
}

void add_clusters(Ranking& ranking, const std::vector<Document>& documents,
                  boost::disjoint_sets_with_storage<>& linked) {
  std::map<std::size_t, std::map<std::size_t, std::size_t>> members;  // By set, and then by owner.
  for (const SimilarPair& pair : ranking.pairs) {
    if (!pair.flagged) continue;
    for (const std::size_t document : {pair.a, pair.b}) {
      const std::size_t owner = documents[document].owner;
      members[linked.find_set(owner)].emplace(owner, document);
    }
  }
  std::map<std::size_t, std::size_t> numbers;
  for (SimilarPair& pair : ranking.pairs) {
    const std::size_t set = linked.find_set(documents[pair.a].owner);
    if (!pair.flagged || members[set].size() < 3) continue;
    const auto [known, is_new] = numbers.emplace(set, ranking.clusters.size());
    pair.cluster = known->second;
    if (!is_new) continue;
    Cluster& cluster = ranking.clusters.emplace_back(Cluster{.score = pair.score});
    for (const auto& [owner, document] : members[set]) cluster.members.push_back(document);
  }
}

}  // namespace

Ranking rank_pairs(const std::vector<Document>& documents, Index& index, std::size_t class_size,
                   std::size_t wanted) {
  Ranking ranking{{.students = class_size}};
  ScoreDistribution& distribution = ranking.distribution;
  ClosestPairs closest{documents, index};
  Shortlist shortlist{wanted};
  std::vector<double> second_closest;
  for (std::size_t owner = 0; owner < class_size; ++owner) {
    double first = 0;
    double second = 0;
    for (const ScoredPair& pair : closest.of(owner, wanted == every_pair)) {
      second = std::max(second, std::min(first, pair.score));
      first = std::max(first, pair.score);
      if (pair.a < pair.b) shortlist.add(pair);
    }
    // Only short programs are nearly the same by chance, so long ones cannot make that usual.
    constexpr double most_by_chance = 0.7;
    constexpr std::size_t runs_of_long = 120;
    const Document& own = closest.heaviest_of(owner);
    const bool is_long = own.shared.size() >= runs_of_long;
    second_closest.push_back(is_long ? std::min(second, most_by_chance) : second);
    const std::size_t steps = distribution.closest.size();
    const auto step = static_cast<std::size_t>(std::lround(first * 10'000)) * steps / 10'000;
    ++distribution.closest.at(std::min(step, steps - 1));
    if (own.weight < lowest_threshold * least_weight) ++distribution.too_plain;
  }
  distribution.threshold = threshold_for(std::move(second_closest));

  boost::disjoint_sets_with_storage<> linked{closest.owners()};
  std::size_t unflagged = 0;
  for (const auto& [a, b, score] : shortlist.finish()) {
    const bool flagged = score >= distribution.threshold;
    const std::size_t one = linked.find_set(documents[a].owner);
    const std::size_t other = linked.find_set(documents[b].owner);
    const bool links = flagged && one != other;
    if (flagged) ++distribution.flagged_pairs;
    if (links) linked.link(one, other);
    const std::size_t rank = flagged ? distribution.flagged_pairs : ++unflagged;
    if (links || rank <= wanted) ranking.pairs.push_back({a, b, score, flagged});
  }
  add_clusters(ranking, documents, linked);
  return ranking;
}

}  // namespace judge::similarity
