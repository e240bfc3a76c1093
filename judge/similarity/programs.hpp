#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"
#include "similarity/fingerprints.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::similarity {

// A submission that is compared. It points into its report.
struct Program {
  const SubmissionResult* result = nullptr;
  // From 0, and the same for all the attempts of a student and of the members of a group.
  std::size_t owner = 0;
  bool past = false;
  std::vector<SourceFile> files{};
};

// Nothing for a file that is neither a header nor in one of the course's languages.
std::optional<syntax::Family> family_of(const std::string& file_name,
                                        const toolchain::Toolchain& toolchain);

// By problem, and then by owner. Those of earlier classes come last, and only for a problem that
// the present class has. It takes every attempt, whether it counts or not.
std::map<std::string, std::vector<Program>> programs_in(const Report& report,
                                                        const std::vector<Report>& past,
                                                        const toolchain::Toolchain& toolchain);

}  // namespace judge::similarity
