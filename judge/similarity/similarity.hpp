#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::similarity {

struct Options {
  std::vector<std::pair<std::string, Blob>> base{};  // Starter code, by path.
  std::vector<Report> past{};                        // Earlier classes.
  // How many pairs to list, or 0 for all. By default it lists the best few of each problem, the
  // flagged pairs that link further students, and a few that share rare wrong outputs.
  std::optional<std::size_t> top{};
  std::multimap<std::string, FileSet> provided{};  // By problem.

  // Makes the files that a problem and its sets provide count as starter code.
  void add_provided_files(const Problem& problem);
};

// Compares the sources in a report, problem by problem. Throws UserError if more pairs are asked
// for than can be listed.
Similarity compare_class(const Report& report, const Course& course,
                         const toolchain::Toolchain& toolchain, const Options& options);

}  // namespace judge::similarity
