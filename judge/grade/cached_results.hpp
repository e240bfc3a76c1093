#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "grade/case.hpp"
#include "support/digest.hpp"

namespace judge::grade {

// The results of one program under one set of limits. They are a single cache entry, because
// writing a file for each case would cost as much as running the case.
struct CachedResults {
  std::map<Digest, std::string> compile_logs{};  // By the digest of the harness.
  std::unordered_map<Digest, CaseRun> runs{};    // By the digest of the case.
};

std::string encode(const CachedResults& results);
// Nothing if the bytes did not come from encode().
std::optional<CachedResults> decode_cached_results(std::string_view bytes);

}  // namespace judge::grade
