#pragma once

#include <vector>

#include "model/result.hpp"
#include "model/submission.hpp"

namespace judge::grade {

// The submissions that one shard grades. Shard 2/3 gets the 2nd, the 5th, the 8th and so on.
std::vector<Submission> share_of(const std::vector<Submission>& submissions, const Shard& shard);

// Lets `judge merge` check that all shards divided the same class.
Digest digest_of_class(const std::vector<Submission>& submissions);

}  // namespace judge::grade
