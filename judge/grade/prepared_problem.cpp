#include "grade/prepared_problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <set>

#include "compare/compare.hpp"
#include "grade/checker.hpp"
#include "grade/fingerprint.hpp"
#include "grade/languages.hpp"
#include "grade/solution.hpp"
#include "grade/unit_listing.hpp"
#include "grade/written_files.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

// Fills in the cases' inputs and answers, from the cache where it can.
class Preparation {
 public:
  Preparation(Workspace& workspace, ProblemTools& tools, Secrecy secrecy)
      : workspace_{workspace}, tools_{tools}, problem_{tools.problem()}, secrecy_{secrecy} {
    Hasher hasher;
    hasher.add(judge_fingerprint());
    for (const auto& validator : problem_.validators) {
      hasher.add(tools.key(validator.source)).add(fingerprint(validator.args));
    }
    if (problem_.reference) hasher.add(tools.key(*problem_.reference));
    hasher.add(framework_key(workspace, problem_));
    checks_key_ = hasher.add(tools.comparison_key()).finish();
  }

  void complete(std::vector<PreparedCase>& cases,
                const std::optional<toolchain::Source>& to_grade) {
    std::vector<PreparedCase*> pending;
    for (auto& item : cases) {
      if (!load_from_cache(item)) pending.push_back(&item);
    }
    if (pending.empty() || !to_grade) return prepare_all(pending);
    workspace_.workers.for_each(2, [&](std::size_t task) {
      task == 0 ? compile_ahead(*to_grade, cases.front()) : prepare_all(pending);
    });
  }

 private:
  void compile_ahead(const toolchain::Source& source, const PreparedCase& first) {
    try {
      workspace_.build(with_harness(source, first.data.harness.get()), toolchain::BuildMode::judged,
                       toolchain::CachedErrors::hand_on);
    } catch (const std::exception&) {
      return;  // It will fail again when it is graded, and that is the place to say so.
    }
  }

  void prepare_all(const std::vector<PreparedCase*>& pending) {
    build_programs(pending);
    // These are built even if every case is cached. Results are cached under the key that they have
    // now, so they must not be built later from a file that has been edited since.
    for (const auto& source : problem_.judging_programs()) tools_.program(source);

    const auto step = "Preparing " + problem_.id;
    std::vector<std::optional<Diagnostic>> mistakes(pending.size());
    std::atomic<std::size_t> done = 0;
    try {
      workspace_.workers.for_each(pending.size(), [&](std::size_t index) {
        mistakes[index] = prepare_or_name_case(*pending[index]);
        workspace_.progress(step, ++done, pending.size());
      });
    } catch (const ToolFailure&) {
      throw_if_any(mistakes);
      throw;
    }
    throw_if_any(mistakes);
  }

  static void throw_if_any(const std::vector<std::optional<Diagnostic>>& mistakes) {
    std::vector<Diagnostic> found;
    for (const auto& mistake : mistakes) {
      if (mistake) found.push_back(*mistake);
    }
    if (!found.empty()) throw UserError{std::move(found)};
  }

  Digest input_key(const PreparedCase& item) {
    return key_of("input", judge_fingerprint(), tools_.key(*problem_.generator),
                  fingerprint(*item.written->generate));
  }

  // An answer is cached only once the input has been validated and any written output checked, so
  // finding one spares those steps too.
  [[nodiscard]] Digest answer_key(const PreparedCase& item) const {
    const auto& output = item.written->output;
    CaseData without_answer = item.data;
    without_answer.answer = {};
    without_answer.written = item.written->written;
    return key_of("answer", checks_key_, fingerprint(without_answer),
                  fingerprint(item.set->validator_args), output ? output->digest() : "none");
  }

  bool load_from_cache(PreparedCase& item) {
    const Case& written = *item.written;
    if (!written.runs_program()) return true;
    const auto input = written.input ? written.input : workspace_.cache.get(input_key(item));
    if (!input) return false;
    item.data.input = *input;
    const Digest key = answer_key(item);
    const auto answer = workspace_.cache.get(key);
    if (!answer) return false;
    FileSet::Files files;
    for (const std::string& name : written.writes) {
      const Blob* typed = written.written.find(name);
      const auto file = typed != nullptr ? *typed : workspace_.cache.get(key_of(key, name));
      if (!file) return false;
      files.emplace(name, *file);
    }
    item.data.answer = written.output.value_or(*answer);
    if (!files.empty()) item.data.written = FileSet{std::move(files)};
    return true;
  }

  void save_in_cache(const PreparedCase& item) {
    const Digest key = answer_key(item);
    if (item.written->written.empty()) {
      for (const auto& [name, file] : item.data.written)
        workspace_.cache.put(key_of(key, name), file);
    }
    workspace_.cache.put(key, item.written->output ? Blob{} : item.data.answer);
  }

  // Builds the programs in parallel. Otherwise the first case would build them one after another.
  void build_programs(const std::vector<PreparedCase*>& pending) {
    if (pending.empty()) return;
    std::vector<std::pair<std::filesystem::path, const Harness*>> sources;
    std::set<const Harness*> harnesses;
    for (const PreparedCase* item : pending) {
      const Harness* harness = item->data.harness.get();
      if (problem_.reference && harnesses.insert(harness).second) {
        sources.emplace_back(*problem_.reference, harness);
      }
    }
    const auto generated = [](const PreparedCase* item) {
      return item->written->generate.has_value();
    };
    if (std::ranges::any_of(pending, generated)) sources.emplace_back(*problem_.generator, nullptr);
    for (const auto& validator : problem_.validators)
      sources.emplace_back(validator.source, nullptr);
    for (const auto& source : problem_.judging_programs()) sources.emplace_back(source, nullptr);

    const auto step = "Compiling the programs of " + problem_.id;
    std::vector<std::optional<ToolFailure>> failures(sources.size());
    std::atomic<std::size_t> done = 0;
    workspace_.progress(step, 0, sources.size());
    workspace_.workers.for_each(sources.size(), [&](std::size_t index) {
      failures[index] = failure_to_build(sources[index].first, sources[index].second);
      workspace_.progress(step, ++done, sources.size());
    });

    std::vector<std::string> summaries;
    std::string logs;
    for (const auto& failure : failures) {
      if (!failure || std::ranges::count(summaries, failure->what()) > 0) continue;
      summaries.emplace_back(failure->what());
      logs += failure->details();
    }
    if (!summaries.empty()) throw ToolFailure{join(summaries, "; "), logs};
  }

  std::optional<ToolFailure> failure_to_build(const std::filesystem::path& source,
                                              const Harness* harness) {
    const bool secret = harness != nullptr && harness->secret && secrecy_ == Secrecy::keep;
    try {
      tools_.program(source, harness);
      return std::nullopt;
    } catch (const ToolFailure& failure) {
      if (!secret) return failure;
      return ToolFailure{fmt::format("{} for a hidden set", failure.what()),
                         needs_reveal + std::string{"\n"}};
    } catch (const JudgeError&) {
      if (!secret) throw;
      return ToolFailure{"a build for a hidden set failed", needs_reveal + std::string{"\n"}};
    }
  }

  [[nodiscard]] std::string quote(const PreparedCase& item, const std::string& said) const {
    return is_secret(*item.set, secrecy_) ? needs_reveal : said;
  }

  std::optional<Diagnostic> prepare_or_name_case(PreparedCase& item) {
    try {
      return prepare(item);
    } catch (const ToolFailure& failure) {
      throw ToolFailure{to_string({item.written->where, fmt::format("{} on case {}", failure.what(),
                                                                    item.label(secrecy_))}),
                        quote(item, failure.details())};
    }
  }

  // The first case that has this set's checker and arguments, which stands for all the others.
  [[nodiscard]] const Case* first_case_judged_as(const TestSet& like) const {
    const auto is_compared = [](const Case& one) {
      return !one.is_void() && one.compares_output();
    };
    for (const auto& set : problem_.sets) {
      const auto first = std::ranges::find_if(set.cases, is_compared);
      const bool alike = set.checker_args == like.checker_args &&
                         &problem_.comparison_of(set) == &problem_.comparison_of(like);
      if (alike && first != set.cases.end()) return &*first;
    }
    return nullptr;
  }

  std::optional<Diagnostic> check_arguments(const PreparedCase& item) {
    if (item.written != first_case_judged_as(*item.set)) return {};
    const auto tool = tools_.tool_that_refuses_arguments(item.data);
    if (!tool) return {};
    return Diagnostic{
        item.set->checker_args.empty() && !item.set->comparison ? problem_.where : item.set->where,
        fmt::format("testlib.h refuses the extra arguments of {}", tool->filename().string()),
        std::string{arguments_fix}};
  }

  std::optional<Diagnostic> prepare(PreparedCase& item) {
    const auto& written = *item.written;
    auto& data = item.data;
    if (written.generate && data.input.size() == 0) {
      data.input = tools_.generate(*written.generate);
      workspace_.cache.put(input_key(item), data.input);
    }
    // A validator reads standard input, which a case with code or arguments may not use.
    const bool has_input = written.is_plain() || data.input.size() > 0;
    if (const auto reason = has_input
                                ? tools_.reason_to_reject(data.input, item.set->validator_args)
                                : std::nullopt) {
      return Diagnostic{written.where,
                        fmt::format("the validator rejects case {}: {}", item.label(secrecy_),
                                    quote(item, *reason)),
                        fmt::format("correct the {}, or the validator if the input is legal",
                                    written.generate ? "generator or its arguments" : "input")};
    }

    // An interactor may read the written answer while it talks to the reference.
    data.answer = written.output.value_or(Blob{});
    data.written = written.written;
    if (auto mistake = check_arguments(item)) return mistake;
    if (problem_.reference && (written.unit || !problem_.comparison.interactor_decides())) {
      const CaseData computed = tools_.answered(data);
      if (auto mistake = check_written_answers(item, computed)) return mistake;
      if (!written.output && written.compares_output()) data.answer = computed.answer;
      if (written.written.empty()) data.written = computed.written;
    }
    check_memory_of_reference(data);
    if (auto mistake = check_answer_can_fail(item)) return mistake;
    throw_if_changed(data);
    save_in_cache(item);
    return std::nullopt;
  }

  void check_memory_of_reference(const CaseData& data) {
    if (!problem_.reference || !data.harness || !data.harness->memory_check) return;
    const std::filesystem::path& source = *problem_.reference;
    std::call_once(has_reference_, [&] {
      reference_ = std::make_unique<Solution>(workspace_, tools_, tools_.source_of(source));
    });
    const MemoryCheck check = reference_->check_memory(data, tools_.limits_of(source));
    if (check.result == MemoryCheck::Result::clean) return;
    throw ToolFailure{
        fmt::format("the reference {} fails the memory check", source.filename().string()),
        check.message + "\n"};
  }

  // A case that also checks a file or the exit code has no need of an answer.
  [[nodiscard]] std::optional<Diagnostic> check_answer_can_fail(const PreparedCase& item) const {
    const CaseData& data = item.data;
    if (!item.written->compares_output() || !data.writes.empty() || data.exit_code ||
        !compare::accepts_any_output(tools_.comparison_of(data), data.answer)) {
      return std::nullopt;
    }
    return Diagnostic{
        item.written->where,
        fmt::format("case {} would accept any output, since `ending` and `contains` have no answer "
                    "to look for",
                    item.label(secrecy_)),
        "give it `matches`, or move it to a set with `compare: tokens`, which wants no output"};
  }

  std::optional<Diagnostic> check_written_answers(const PreparedCase& item,
                                                  const CaseData& computed) {
    const auto contradiction = [&](std::string_view what, const std::string& said,
                                   std::string_view fix) {
      return Diagnostic{item.written->where,
                        fmt::format("the reference contradicts the {} written for case {}: {}",
                                    what, item.label(secrecy_), quote(item, said)),
                        fmt::format("correct whichever is wrong{}", fix)};
    };
    if (item.written->matches &&
        tools_.judge_output(item.data, computed.answer).verdict != Verdict::accepted) {
      const auto start =
          replace_all(printable(clip(computed.answer.slice(0, 201), 200)), "\n", "\\n");
      return contradiction("pattern", fmt::format(R"(nothing matches in its output "{}")", start),
                           "");
    }
    if (item.written->output) {
      const auto run = tools_.judge_output(item.data, computed.answer);
      if (run.verdict == Verdict::judge_error) throw ToolFailure{run.cause, run.message};
      if (run.verdict != Verdict::accepted) {
        return contradiction("output", run.message, ", or remove `output:` to trust the reference");
      }
    }
    const auto wrong =
        find_wrong_file(tools_.comparison_of(item.data), item.data.written, computed.written);
    if (!wrong) return std::nullopt;
    return contradiction("file", wrong->message, ", or list only its name to trust the reference");
  }

  Workspace& workspace_;
  ProblemTools& tools_;
  const Problem& problem_;
  Secrecy secrecy_;
  Digest checks_key_;
  std::once_flag has_reference_;
  std::unique_ptr<Solution> reference_;  // For memory checks.
};

}  // namespace

PreparedProblem::PreparedProblem(Workspace& workspace, Problem problem, Secrecy secrecy,
                                 const std::optional<toolchain::Source>& to_grade)
    : problem_{std::move(problem)}, tools_{workspace, problem_} {
  problem_.languages = languages_with_tests(workspace.toolchain, problem_);
  list_unit_tests(workspace, tools_, problem_, secrecy);
  const auto harnesses = harnesses_of(problem_.sets);
  std::size_t first_of_set = 0;
  for (const auto& set : problem_.sets) {
    const CaseData of_set = case_of(problem_, set);
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
      if (set.cases[index].is_void()) continue;
      cases_.push_back(
          {.set = &set,
           .written = &set.cases[index],
           .number = index + 1,
           .position = first_of_set + index,
           .data = case_as_written(of_set, set.cases[index], harnesses[first_of_set + index])});
    }
    first_of_set += set.cases.size();
  }
  Preparation{workspace, tools_, secrecy}.complete(cases_, to_grade);

  Hasher whole;
  whole.add(fingerprint(workspace.course, problem_));
  for (auto& item : cases_) {
    item.digest = fingerprint(item.data);
    whole.add(item.digest);
  }
  digest_ = whole.finish();
}

}  // namespace judge::grade
