#include "author/samples.hpp"

#include <fmt/core.h>

#include "intake/intake.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {

Submission read_sample(const SampleSubmission& sample, const Problem& problem, const Course& course,
                       const toolchain::Toolchain& toolchain) {
  const std::string shown = display_path(sample.file);
  if (!fs::is_regular_file(sample.file) && !fs::is_directory(sample.file)) {
    throw UserError{sample.where, "there is no file " + shown,
                    "put it there, or remove it from `submissions:`"};
  }
  const intake::Options options{
      .paths = {sample.file},
      .problems = {{problem.id, problem.title, problem.aliases, problem.files,
                    problem.build.has_value()}},
      .problem = problem.id,
      .student = "sample",
      .encoding = course.encoding,
      .is_source = [&](const std::string& name) { return toolchain.language_of(name).has_value(); },
      .describe = toolchain::describe_file,
      .load_problem = [&](const std::string&) { return problem; }};
  auto found = intake::collect(options).submissions;
  std::erase_if(found, [](const Submission& one) { return !one.handed_in(); });
  if (found.size() != 1) {
    throw UserError{
        sample.where,
        fmt::format("{} holds {}, and a sample is one", shown, plural(found.size(), "submission")),
        fmt::format("`judge grade {} --dry-run` shows what becomes of each file", shown)};
  }
  found[0].path = shown;
  found[0].student = {};
  return std::move(found[0]);
}

}  // namespace judge::author
