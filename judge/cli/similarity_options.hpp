#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/run_plan.hpp"
#include "similarity/similarity.hpp"

namespace judge::cli {

// --base, --past and --top, which `judge similar` and `judge grade --similar` both take.
class SimilarityOptions {
 public:
  // If `flag` is not null, they may be given only with it.
  void add_to(CLI::App& command, CLI::Option* flag = nullptr);
  // Reads the files that they name. Throws UserError.
  [[nodiscard]] similarity::Options read(const Course& course,
                                         const toolchain::Toolchain& toolchain,
                                         const Selection& selection, const RunPlan& plan) const;

 private:
  std::vector<std::string> base_;
  std::vector<std::string> past_;
  std::optional<std::size_t> top_;
};

// The files of the starter code and of the earlier classes, which no output may overwrite.
std::vector<std::filesystem::path> files_in(const similarity::Options& options);

// Puts the text of each submission into the outline that was made from them, and prints a warning
// for what cannot be compared.
void add_sources(Report& outline, const intake::Collection& collection, const Course& course);

}  // namespace judge::cli
