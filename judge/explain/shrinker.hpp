#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "explain/document.hpp"
#include "explain/shrink.hpp"
#include "support/digest.hpp"

namespace judge::explain {

// The failing input that the passes below work on, and all that has been tried so far.
class Shrinker {
 public:
  // What an offer throws once the time or the effort allowed is used up.
  struct Spent {};

  Shrinker(std::string failing, TryInput trial, const Deadline& deadline);

  // Changes whenever a candidate is taken, so a pass that goes on from there keeps a copy.
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::string& best() const { return best_; }
  [[nodiscard]] std::size_t trials() const { return tried_.size(); }

  // Takes the candidate if it is simpler and still fails.
  Trial offer(const Document& candidate);
  // Takes a new candidate that is no longer and still fails, even if it is no simpler.
  bool wander_to(const Document& candidate);
  void return_to_best();

 private:
  Trial try_new(std::string candidate);

  TryInput trial_;
  Deadline deadline_;
  std::string text_;
  std::string best_;
  Document document_;
  std::unordered_map<Digest, Trial> tried_;
  std::size_t effort_ = 0;
};

// Offers the input that has only the kept ones of some items.
using OfferKept = std::function<Trial(const std::vector<std::size_t>& kept)>;

// Drops as many of `count` items as it can, in large pieces and then in small. First it drops an
// item or two at up to `probes` places, and if all of that is illegal it stops and returns false.
bool thin_out(std::size_t count, std::size_t probes, const OfferKept& offer);

void drop_test_cases(Shrinker& shrinker);
// A few cheap tries at halving what the first lines count, before the thorough passes.
void halve_long_lists(Shrinker& shrinker);
void drop_counted_items(Shrinker& shrinker);
void drop_vertices(Shrinker& shrinker);
void drop_uncounted_items(Shrinker& shrinker);
void drop_stray_lines(Shrinker& shrinker);
void lower_numbers(Shrinker& shrinker);
void make_characters_plain(Shrinker& shrinker);

}  // namespace judge::explain
