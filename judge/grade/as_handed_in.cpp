#include "grade/as_handed_in.hpp"

#include "intake/intake.hpp"

namespace judge::grade {

std::vector<Submission> as_handed_in(const std::filesystem::path& path, const Problem& problem,
                                     const Course& course, const toolchain::Toolchain& toolchain,
                                     std::vector<SkippedFile>* skipped) {
  const intake::Options options{
      .paths = {path},
      .problems = {{problem.id, problem.title, problem.aliases, problem.files,
                    problem.build.has_value()}},
      .problem = problem.id,
      .student = "sample",
      .may_be_download = false,
      .encoding = course.encoding,
      .is_source = [&](const std::string& name) { return toolchain.language_of(name).has_value(); },
      .describe = toolchain::describe_file,
      .load_problem = [&](const std::string&) { return problem; }};
  auto collection = intake::collect(options);
  if (skipped != nullptr) *skipped = std::move(collection.skipped);
  auto found = std::move(collection.submissions);
  std::erase_if(found, [](const Submission& one) { return !one.handed_in(); });
  return found;
}

}  // namespace judge::grade
