#include "author/samples.hpp"

#include <fmt/core.h>

#include "grade/as_handed_in.hpp"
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
  auto found = grade::as_handed_in(sample.file, problem, course, toolchain);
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
