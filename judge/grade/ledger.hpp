#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "grade/examiner.hpp"

namespace judge::grade {

// What is known of one program that compiled, under one set of limits. It is a single cache entry,
// since a file for each case would cost as much as running the case.
struct Ledger {
  std::string compile_log{};
  std::unordered_map<Digest, Attempt> attempts{};  // By the case's digest.
};

std::string encode(const Ledger& ledger);
std::optional<Ledger> decode_ledger(std::string_view bytes);

}  // namespace judge::grade
