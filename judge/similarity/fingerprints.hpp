#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "syntax/family.hpp"

namespace judge::similarity {

// A program's own code counts as weighing at least this much, so that two short programs do not get
// a high score from the few things that they could share.
constexpr double least_weight = 40;

// The hash of a short run of tokens. In it, names keep only which of them are the same.
struct Fingerprint {
  std::uint64_t hash = 0;
  float weight = 1;
  // Fingerprints of the same function, or of the same stretch between functions, have one number.
  std::uint32_t section = 0;
  std::uint32_t file = 0;
  int first_line = 0;
  int last_line = 0;
};

struct SourceFile {
  std::string_view name{};
  std::string_view text{};
  syntax::Family family{};
};

enum class DeadCode { leave_out, keep };

// In the order of the source.
std::vector<Fingerprint> fingerprints_of(const std::vector<SourceFile>& files,
                                         DeadCode dead_code = DeadCode::leave_out);

}  // namespace judge::similarity
