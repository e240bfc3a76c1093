#include "serve/grading/own_runs.hpp"

#include <utility>

#include "course/case_data.hpp"
#include "grade/own_input.hpp"
#include "grade/submission.hpp"
#include "report/html/for_student.hpp"
#include "serve/http/message.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

constexpr std::size_t longest_output = 32 << 10;
constexpr std::size_t longest_written_file = 4 << 10;
constexpr std::size_t most_written_files = 10;
constexpr std::size_t longest_arguments = 16 << 10;

struct OwnRun {
  toolchain::Source source{};
  TestSet set{};
  grade::CaseData data{};
};

std::vector<std::string> read_arguments(const Json& args) {
  std::vector<std::string> words;
  for (const Json& word : args) {
    if (word.is_string()) words.push_back(word.get<std::string>());
  }
  const std::string all = join(words, " ");
  if ((args.is_null() || args.is_array()) && words.size() == args.size() &&
      all.size() <= longest_arguments && !contains(all, {"\0", 1})) {
    return words;
  }
  throw HttpError{400, "the arguments cannot be used", "give them as a short list of strings"};
}

const grade::PreparedCase& example_called(const std::string& name, const ServedProblem& served) {
  for (const grade::PreparedCase* item : served.examples) {
    if (example_name(*item) == name) return *item;
  }
  throw HttpError{404, "the problem has no such example", "choose one of its examples, or none"};
}

OwnRun read_run(const Classroom& classroom, const ServedProblem& served, const Json& request) {
  const Problem& problem = served.problem();
  const grade::Workspace& workspace = *classroom.workspace;
  const Submission program =
      program_in(read_files(request.value("files", Json{})), classroom, problem);
  const auto source = grade::source_of(workspace, problem, program);
  const std::string refusal = grade::reason_not_to_compile(workspace, problem, program);
  if (!source || !refusal.empty()) throw HttpError{400, refusal, "correct the files' names"};

  OwnRun run{.source = *source};
  Case own{.args = read_arguments(request.value("args", Json{}))};
  if (const auto name = text_member(request, "case"); !name.empty()) {
    const grade::PreparedCase& example = example_called(name, served);
    run.set = *example.set;
    own.files = example.written->files;
  }
  if (const auto code = text_member(request, "code"); !trim(code).empty()) {
    if (!grade::takes_code(workspace.toolchain.language(source->language), problem)) {
      throw HttpError{400, "statements cannot be run with this program", "give it an input"};
    }
    own.code.values[source->language] = code;
  }
  run.data = grade::own_case(problem, run.set, own, Blob::from_text(text_member(request, "input")));
  return run;
}

Json run_as_json(const grade::OwnInputRun& run, const grade::CaseData& data,
                 const std::string& course) {
  const auto shown = [&](const std::string& text) {
    return printable(report::without_folders(std::string{clip(text, longest_output)}, course));
  };
  const sandbox::Outcome& outcome = run.ended.outcome;
  const Verdict verdict = run.compile_error ? Verdict::compile_error : run.judged.verdict;
  Json files = Json::array();
  for (const auto& [name, content] : run.ended.written) {
    if (name == data.io.output || files.size() == most_written_files) continue;
    files.push_back({{"name", printable(name)},
                     {"text", course::is_text(content)
                                  ? printable(content.slice(0, longest_written_file))
                                  : to_string(Bytes{content.size()}) + " that are not text"}});
  }
  return {{"verdict", code_of(verdict)},
          {"message", verdict == Verdict::judge_error ? "" : shown(run.judged.message)},
          {"compile_log", shown(run.compile_error.value_or(run.warnings))},
          {"output", printable(clip(outcome.output.slice(0, longest_output + 4), longest_output))},
          {"errors", shown(outcome.errors)},
          {"cut", outcome.output.size() > longest_output},
          {"exit_code", outcome.exit_code},
          {"time", to_string(outcome.usage.cpu)},
          {"memory", to_string(outcome.usage.memory)},
          {"rejection", run.rejection ? Json(shown(*run.rejection)) : Json{}},
          {"files", std::move(files)}};
}

Json result_of_run(const Classroom& classroom, const ServedProblem& problem, const OwnRun& run) {
  grade::Workspace& workspace = *classroom.workspace;
  grade::OwnInputRun ended;
  try {
    grade::Workers::without_help([&] {
      ended = grade::run_on_own_input(workspace, problem.prepared().tools(), run.source, run.set,
                                      run.data, grade::Answers::none);
    });
    return run_as_json(ended, run.data, workspace.course.folder);
  } catch (const std::exception&) {
    // The cause may quote the course's own programs. The default verdict is JE.
    return run_as_json({}, run.data, "");
  }
}

}  // namespace

void OwnRuns::start(std::shared_ptr<const Classroom> classroom, const ServedProblem& problem,
                    const std::string& person, const Json& request) {
  OwnRun run = read_run(*classroom, problem, request);
  const std::lock_guard lock{mutex_};
  Json& known = runs_[person];
  if (!known.is_null() && known["status"] != "done") {
    throw HttpError{429, "your last run has not ended yet", "wait for it, and then run again"};
  }
  known = {{"status", "queued"}, {"result", nullptr}};
  queue_.add({person, Priority::verdict,
              [this, used = std::move(classroom), &problem, person,
               own = std::move(run)](const Queue::GiveWay&) {
                set(person, "running");
                set(person, "done", result_of_run(*used, problem, own));
              }});
}

void OwnRuns::set(const std::string& person, const char* status, Json result) {
  const std::lock_guard lock{mutex_};
  runs_[person] = {{"status", status}, {"result", std::move(result)}};
}

Json OwnRuns::last(const std::string& person) const {
  const std::lock_guard lock{mutex_};
  const auto found = runs_.find(person);
  return found == runs_.end() ? Json{} : found->second;
}

}  // namespace judge::serve
