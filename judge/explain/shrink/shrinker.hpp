#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "explain/shrink/document.hpp"
#include "explain/shrink/shrink.hpp"
#include "support/digest.hpp"

namespace judge::explain {

// Holds the current failing input, which the passes below work on, and the results of all trials.
class Shrinker {
 public:
  // Thrown by an offer once the deadline has passed or the budget of trials is used up.
  struct BudgetExhausted {};

  Shrinker(std::string failing, TryInput trial, const Deadline& deadline);

  // The current input. It changes whenever a candidate is accepted, so a pass that makes several
  // candidates from one input must keep a copy.
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  // The simplest failing input so far. It differs from text() only after offer_variation().
  [[nodiscard]] const std::string& best() const { return best_; }
  [[nodiscard]] std::size_t trials() const { return tried_.size(); }

  // Makes the candidate the current input if it is simpler and still fails. Only then is the result
  // Trial::fails. A candidate that is not simpler is not tried, and counts as illegal.
  Trial offer(const Document& candidate);
  // Like offer(), but accepts any untried failing candidate that is no longer than the current
  // input. Returns whether it did.
  bool offer_variation(const Document& candidate);
  void return_to_best();

 private:
  Trial try_new(std::string candidate);

  TryInput trial_;
  Deadline deadline_;
  std::string text_;
  std::string best_;
  Document document_;
  std::unordered_map<Digest, Trial> tried_;
  std::size_t budget_used_ = 0;
};

// Offers the input that keeps only the items with these indexes.
using OfferKept = std::function<Trial(const std::vector<std::size_t>& kept)>;

// Drops as many of `count` items as it can, first in large pieces and then in small ones. It begins
// by dropping an item or two at up to `probes` positions. If every such input is illegal, the
// caller's guess about the items was wrong, and it returns false.
bool reduce_items(std::size_t count, std::size_t probes, const OfferKept& offer);

// The passes. This one keeps only the test cases that are needed, if the input holds several.
void drop_test_cases(Shrinker& shrinker);
// Makes a few cheap attempts to halve long lists, before the thorough passes run.
void halve_long_lists(Shrinker& shrinker);
// Drops items of a list, table or string, and lowers the number that counts them.
void drop_counted_items(Shrinker& shrinker);
// Drops vertices and contracts edges of a graph, and renumbers the rest.
void drop_vertices(Shrinker& shrinker);
// Drops lines, columns, tokens and characters without changing any count.
void drop_uncounted_items(Shrinker& shrinker);
// Drops each line of a short input in turn, and lowers some earlier number by one.
void drop_single_lines(Shrinker& shrinker);
// Moves numbers toward zero.
void lower_numbers(Shrinker& shrinker);
// Replaces characters with ones of a lower plainness_rank().
void make_characters_plain(Shrinker& shrinker);

}  // namespace judge::explain
