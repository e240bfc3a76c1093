#include "explain/hints/graded_work.hpp"

#include <algorithm>

#include "explain/hints/evidence_by_file.hpp"
#include "model/secrecy.hpp"
#include "support/text.hpp"
#include "toolchain/source_file.hpp"

namespace judge::explain {
namespace {

bool is_code_in(const toolchain::Language& language, const std::string& file) {
  return language.has_extension_of(file) ||
         (is_c_or_cpp(language.family) && toolchain::is_header(file));
}

}  // namespace

GradedWork::GradedWork(const Problem& problem, const SubmissionResult& result,
                       const toolchain::Language& language)
    : entry_{language.family == syntax::Family::other ? "" : std::string_view{result.source},
             language.family},
      names_{result.file_name},
      common_{
          .all_code = {&entry_},
          .problem = &problem,
          .loses_unclosed_files = language.family == syntax::Family::java || language.id == "pypy",
          .interactive = problem.comparison.interactor.has_value(),
          .java_heap_is_capped = language.built_in && language.family == syntax::Family::java} {
  auto& data_files = common_.data_files;
  data_files = {problem.io.input, problem.io.output};
  note_provided(problem.provided, language, result.files);
  for (const TestSet& set : problem.sets) {
    if (is_secret(set)) continue;
    note_provided(set.provided, language, result.files);
    note_cases(set);
  }
  for (const HandedInFile& file : result.files) {
    if (file.name == result.file_name || std::ranges::count(provided_, file.name) > 0) continue;
    if (!is_code_in(language, file.name)) data_files.push_back(file.name);
    if (language.family == syntax::Family::other || !is_code_in(language, file.name)) continue;
    common_.all_code.push_back(&others_.emplace_back(file.source, language.family));
    names_.emplace_back(file.name);
  }
  std::erase(data_files, "");
  std::ranges::sort(data_files);
  data_files.erase(std::unique(data_files.begin(), data_files.end()), data_files.end());
  for (const CaseResult& run : result.cases) {
    // A check of the source uses no memory, and says nothing about how the program runs.
    const bool ran = run.evidence || run.usage.memory.count > 0 || run.usage.wall > Duration{};
    if (!ran || run.verdict == Verdict::compile_error) continue;
    any_run_failed_ = any_run_failed_ || is_failure(run.verdict);
    if (run.verdict == Verdict::accepted) ++common_.cases_passed;
    if (is_failure(run.verdict) && run.evidence) {
      common_.failures.push_back(&run);
    }
  }
}

void GradedWork::note_provided(const Provided& provided, const toolchain::Language& language,
                               const std::vector<HandedInFile>& handed_in) {
  const ProvidedFolder* folder = provided.find(language.id);
  if (folder == nullptr) return;
  for (const auto& [name, content] : folder->files) {
    provided_.push_back(name);
    common_.has_driver = common_.has_driver || language.has_extension_of(name);
    if (!is_code_in(language, name)) common_.data_files.push_back(name);
    const auto own = std::ranges::find(handed_in, name, &HandedInFile::name);
    if (own != handed_in.end() && is_code_in(language, name)) {
      common_.replaced_files.push_back({own->name, own->source, content});
    }
  }
}

void GradedWork::note_cases(const TestSet& set) {
  auto& data_files = common_.data_files;
  for (const Case& one : set.cases) {
    for (const auto& [name, content] : one.files) data_files.push_back(name);
    data_files.insert(data_files.end(), one.writes.begin(), one.writes.end());
    has_arguments_ = has_arguments_ || !one.args.empty();
    common_.has_function_cases = common_.has_function_cases || one.unit || !one.code.empty();
  }
}

std::vector<HintContext> GradedWork::contexts(const std::string& compile_log) {
  // Compilers quote names in the style of their locale.
  const std::string& log =
      logs_.emplace_back(replace_all(replace_all(compile_log, "‘", "'"), "’", "'"));
  const bool has_other_code = !others_.empty() || !provided_.empty() || common_.has_function_cases;
  const auto is_the_courses = [&](std::string_view name) {
    return std::ranges::count(names_, name) == 0;
  };
  const std::string& tests_log = logs_.emplace_back(log_about(log, is_the_courses));
  std::vector<HintContext> all;
  for (std::size_t index = 0; index < names_.size(); ++index) {
    const auto is_this_file = [&](std::string_view name) { return name == names_[index]; };
    HintContext& context = all.emplace_back(common_);
    context.file = common_.all_code[index];
    context.file_name = names_[index];
    context.tests_log = tests_log;
    context.compile_log = has_other_code ? logs_.emplace_back(log_about(log, is_this_file)) : log;
  }
  return all;
}

}  // namespace judge::explain
