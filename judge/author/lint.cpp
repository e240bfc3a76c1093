#include "author/lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "explain/hints/hints.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

// If a file is called checker, interactor or validator and the problem has no such program, returns
// the line that problem.yaml lacks.
std::optional<std::string> setting_for(const Problem& problem, const fs::path& file) {
  const auto stem = ascii_lower(file.stem().string());
  const auto name = file.filename().string();
  const bool judged = !problem.judging_programs().empty();
  if (!judged && (stem == "checker" || stem == "interactor")) {
    return fmt::format("compare: {{{}: {}}}", stem, name);
  }
  if (problem.validators.empty() && stem == "validator") return "validator: " + name;
  return std::nullopt;
}

std::set<fs::path> programs_of(const Problem& problem) {
  std::set<fs::path> programs;
  for (const auto& file : {problem.reference, problem.generator}) {
    if (file) programs.insert(*file);
  }
  for (const auto& file : problem.judging_programs()) programs.insert(file);
  for (const auto& validator : problem.validators) programs.insert(validator.source);
  return programs;
}

bool has_files_to_open(const Problem& problem) {
  const auto uses_files = [](const Case& one) {
    return !one.files.empty() || !one.writes.empty() || !one.args.empty() || one.unit ||
           !one.code.empty();
  };
  return !problem.io.empty() || !problem.provided.empty() || !problem.files.empty() ||
         problem.build || std::ranges::any_of(problem.sets, [&](const TestSet& set) {
           return !set.provided.empty() || std::ranges::any_of(set.cases, uses_files);
         });
}

std::optional<Diagnostic> opens_a_file(const fs::path& reference, const toolchain::Source& source,
                                       const toolchain::Toolchain& toolchain) {
  const auto line = explain::line_that_opens_file(toolchain.text_of(source).text,
                                                  toolchain.language(source.language).family);
  if (!line) return std::nullopt;
  return Diagnostic{{fs::is_directory(reference) ? reference / source.file_name : reference, *line},
                    "the reference opens a file, which fails here, so its answers may be wrong",
                    "read standard input and write standard output"};
}

}  // namespace

std::vector<Diagnostic> lint(const Problem& problem, const toolchain::Toolchain& toolchain) {
  std::vector<Diagnostic> warnings;
  std::set<fs::path> warned;  // Several programs may include one header.
  for (const auto& program : programs_of(problem)) {
    if (!fs::is_directory(program) && !toolchain.language_of(program.filename())) continue;
    const auto source = toolchain.course_source(program);
    if (program == problem.reference && !has_files_to_open(problem)) {
      if (auto warning = opens_a_file(program, source, toolchain))
        warnings.push_back(std::move(*warning));
    }
    for (auto& warning : toolchain.encoding_warnings(source)) {
      if (warned.insert(warning.where.file).second) warnings.push_back(std::move(warning));
    }
  }
  const std::set<fs::path> files{fs::directory_iterator{problem.folder}, fs::directory_iterator{}};
  for (const auto& file : files) {
    const auto setting = setting_for(problem, file);
    if (!setting || !toolchain.language_of(file.filename())) continue;
    warnings.push_back({{file},
                        "this program is never run, since problem.yaml does not name it",
                        fmt::format("add `{}` there, or end the file's name in .bak", *setting)});
  }
  return warnings;
}

}  // namespace judge::author
