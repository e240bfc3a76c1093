#include "author/doubts.hpp"

#include <fmt/core.h>

#include <set>

#include "explain/hints.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

// What problem.yaml lacks, if a file is named for a job that no program has.
std::optional<std::string> setting_for(const Problem& problem, const fs::path& file) {
  const auto stem = ascii_lower(file.stem().string());
  const auto name = file.filename().string();
  const bool judged = problem.comparison.checker || problem.comparison.interactor;
  if (!judged && (stem == "checker" || stem == "interactor")) {
    return fmt::format("compare: {{{}: {}}}", stem, name);
  }
  if (problem.validators.empty() && stem == "validator") return "validator: " + name;
  return std::nullopt;
}

}  // namespace

std::vector<Diagnostic> doubts_about(const Problem& problem,
                                     const toolchain::Toolchain& toolchain) {
  std::vector<Diagnostic> doubts;
  if (problem.reference) {
    const auto language = toolchain.language_of(problem.reference->filename()).value_or("");
    const auto source = toolchain::source_text(Blob::from_file(*problem.reference));
    if (const auto line = explain::line_that_opens_file(language, source)) {
      doubts.push_back({{*problem.reference, *line},
                        "the reference opens a file, which fails here, so its answers may be wrong",
                        "read standard input and write standard output"});
    }
  }
  const std::set<fs::path> files{fs::directory_iterator{problem.folder}, fs::directory_iterator{}};
  for (const auto& file : files) {
    const auto setting = setting_for(problem, file);
    if (!setting || !toolchain.language_of(file.filename())) continue;
    doubts.push_back({{file},
                      "this program is never run, since problem.yaml does not name it",
                      fmt::format("add `{}` there, or end the file's name in .bak", *setting)});
  }
  return doubts;
}

}  // namespace judge::author
