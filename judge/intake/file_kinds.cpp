#include "intake/file_kinds.hpp"

#include <algorithm>

#include "intake/problem_names.hpp"
#include "lms/text.hpp"
#include "model/file_patterns.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/family.hpp"

namespace judge::intake {
namespace {

std::string extension_of(const std::string& name) {
  return ascii_lower(fs::path{name}.extension().string());
}

bool may_fit(const std::string& name, const std::string& entry) {
  const std::string extension = extension_of(entry);
  if (is_file_pattern(extension.empty() ? entry : extension)) return true;
  return extension == extension_of(name);
}

}  // namespace

bool is_build_file(const std::string& name) {
  const std::string lower = ascii_lower(name);
  return lower == "makefile" || lower == "gnumakefile" || lower == "cmakelists.txt";
}

bool is_build_product(const std::string& name, const Blob& content) {
  const auto compiled = split_tokens(".o .obj .a .so .dll .dylib .exe .gch .pch .class .pyc");
  if (std::ranges::count(compiled, extension_of(name)) > 0) return true;
  BlobReader reader{content};
  const std::string_view start = reader.next();
  return start.starts_with("\177ELF") || start.starts_with("\xcf\xfa\xed\xfe");
}

std::vector<const ProblemName*> problems_graded(const Options& options) {
  std::vector<const ProblemName*> graded;
  for (const ProblemName& problem : options.problems) {
    if (options.problem
            ? problem.id == *options.problem
            : !options.assignment || std::ranges::count(*options.assignment, problem.id) > 0) {
      graded.push_back(&problem);
    }
  }
  return graded;
}

bool may_be_part(const std::string& name, const std::vector<const ProblemName*>& problems) {
  return syntax::is_header(name) || std::ranges::any_of(problems, [&](const ProblemName* problem) {
           if (problem->files.empty()) return problem->has_build;
           return std::ranges::any_of(problem->files,
                                      [&](const auto& entry) { return may_fit(name, entry); });
         });
}

std::string original_name(const std::string& name, bool from_canvas) {
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  std::string_view stem = std::string_view{name}.substr(0, dot);
  const std::size_t dash = stem.rfind('-');
  if (from_canvas && dash != std::string_view::npos && dash > 0 &&
      lms::is_number(stem.substr(dash + 1))) {
    stem = stem.substr(0, dash);
  }
  stem = without_copy_number(stem);
  return stem.empty() ? name : std::string{stem} + name.substr(dot);
}

}  // namespace judge::intake
