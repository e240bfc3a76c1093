#include "grade/exam.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "grade/fingerprint.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

// Fills in the cases' inputs and answers, from the cache where it can.
class Preparation {
 public:
  Preparation(Workspace& workspace, Examiner& examiner, Secrecy secrecy)
      : workspace_{workspace},
        examiner_{examiner},
        problem_{examiner.problem()},
        secrecy_{secrecy} {
    Hasher hasher;
    hasher.add(judge_fingerprint());
    for (const auto& validator : problem_.validators) {
      hasher.add(examiner.key(validator.source)).add(fingerprint(validator.args));
    }
    if (problem_.reference) hasher.add(examiner.key(*problem_.reference));
    checks_key_ = hasher.add(examiner.comparison_key()).finish();
  }

  void complete(std::vector<ExamCase>& cases) {
    std::vector<ExamCase*> pending;
    for (auto& item : cases) {
      if (!recall(item)) pending.push_back(&item);
    }
    build_programs(pending);

    const auto step = "Preparing " + problem_.id;
    std::vector<std::optional<Diagnostic>> mistakes(pending.size());
    std::atomic<std::size_t> done = 0;
    try {
      workspace_.workers.for_each(pending.size(), [&](std::size_t index) {
        mistakes[index] = prepare_or_blame(*pending[index]);
        workspace_.progress(step, ++done, pending.size());
      });
    } catch (const ToolFailure&) {
      throw_if_any(mistakes);
      throw;
    }
    throw_if_any(mistakes);
  }

 private:
  static void throw_if_any(const std::vector<std::optional<Diagnostic>>& mistakes) {
    std::vector<Diagnostic> found;
    for (const auto& mistake : mistakes) {
      if (mistake) found.push_back(*mistake);
    }
    if (!found.empty()) throw UserError{std::move(found)};
  }

  Digest input_key(const ExamCase& item) {
    return key_of("input", judge_fingerprint(), examiner_.key(*problem_.generator),
                  fingerprint(*item.written->generate));
  }

  // An entry under this key also says that the input was legal and the reference agreed.
  [[nodiscard]] Digest answer_key(const ExamCase& item) const {
    const auto& output = item.written->output;
    return key_of("answer", checks_key_, item.question.input.digest(),
                  fingerprint(item.set->validator_args), fingerprint(item.set->checker_args),
                  output ? output->digest() : "none");
  }

  bool recall(ExamCase& item) {
    const auto input =
        item.written->input ? item.written->input : workspace_.cache.get(input_key(item));
    if (!input) return false;
    item.question.input = *input;
    const auto answer = workspace_.cache.get(answer_key(item));
    if (answer) item.question.answer = item.written->output.value_or(*answer);
    return answer.has_value();
  }

  // Side by side, where the first case would build them one after another.
  void build_programs(const std::vector<ExamCase*>& pending) {
    if (pending.empty()) return;
    std::vector<std::filesystem::path> sources;
    if (problem_.reference) sources.push_back(*problem_.reference);
    const auto generated = [](const ExamCase* item) { return item->written->generate.has_value(); };
    if (std::ranges::any_of(pending, generated)) sources.push_back(*problem_.generator);
    for (const auto& validator : problem_.validators) sources.push_back(validator.source);
    for (const auto& tool : {problem_.comparison.checker, problem_.comparison.interactor}) {
      if (tool) sources.push_back(tool->source);
    }

    const auto step = "Compiling the programs of " + problem_.id;
    std::vector<std::optional<ToolFailure>> failures(sources.size());
    std::atomic<std::size_t> done = 0;
    workspace_.progress(step, 0, sources.size());
    workspace_.workers.for_each(sources.size(), [&](std::size_t index) {
      try {
        examiner_.program(sources[index]);
      } catch (const ToolFailure& failure) {
        failures[index] = failure;
      }
      workspace_.progress(step, ++done, sources.size());
    });

    std::vector<std::string> summaries;
    std::string logs;
    for (const auto& failure : failures) {
      if (!failure) continue;
      summaries.emplace_back(failure->what());
      logs += failure->details();
    }
    if (!summaries.empty()) throw ToolFailure{join(summaries, "; "), logs};
  }

  [[nodiscard]] bool is_secret(const ExamCase& item) const {
    return item.set->hidden && secrecy_ == Secrecy::keep;
  }

  [[nodiscard]] std::string label(const ExamCase& item) const {
    return fmt::format("case {}/{}", item.set->name,
                       is_secret(item) ? std::to_string(item.number) : item.written->name);
  }

  [[nodiscard]] std::string quote(const ExamCase& item, const std::string& said) const {
    return is_secret(item) ? "the set is hidden, so --reveal is needed to say more" : said;
  }

  std::optional<Diagnostic> prepare_or_blame(ExamCase& item) {
    try {
      return prepare(item);
    } catch (const ToolFailure& failure) {
      throw ToolFailure{
          to_string({item.written->where, fmt::format("{} on {}", failure.what(), label(item))}),
          quote(item, failure.details())};
    }
  }

  std::optional<Diagnostic> prepare(ExamCase& item) {
    const auto& written = *item.written;
    auto& question = item.question;
    if (written.generate && question.input.size() == 0) {
      question.input = examiner_.generate(*written.generate);
      workspace_.cache.put(input_key(item), question.input);
    }
    if (const auto reason = examiner_.objection_to(question.input, item.set->validator_args)) {
      return Diagnostic{
          written.where,
          fmt::format("the validator rejects {}: {}", label(item), quote(item, *reason)),
          fmt::format("correct the {}, or the validator if the input is legal",
                      written.generate ? "generator or its arguments" : "input")};
    }

    const bool has_reference = problem_.reference && !problem_.comparison.interactor;
    const auto computed = has_reference ? examiner_.answer(question.input) : Blob{};
    question.answer = written.output.value_or(computed);
    if (has_reference && written.output) {
      const auto attempt = examiner_.assess(question, computed);
      if (attempt.verdict == Verdict::judge_error)
        throw ToolFailure{attempt.cause, attempt.message};
      if (attempt.verdict != Verdict::accepted) {
        return Diagnostic{written.where,
                          fmt::format("the reference contradicts the output written for {}: {}",
                                      label(item), quote(item, attempt.message)),
                          "correct whichever is wrong, or remove `output:` to trust the reference"};
      }
    }
    workspace_.cache.put(answer_key(item), written.output ? Blob{} : computed);
    return std::nullopt;
  }

  Workspace& workspace_;
  Examiner& examiner_;
  const Problem& problem_;
  Secrecy secrecy_;
  Digest checks_key_;
};

}  // namespace

Exam::Exam(Workspace& workspace, Problem problem, Secrecy secrecy)
    : problem_{std::move(problem)}, examiner_{workspace, problem_} {
  for (const auto& set : problem_.sets) {
    std::size_t number = 0;
    for (const auto& written : set.cases) {
      cases_.push_back({.set = &set,
                        .written = &written,
                        .number = ++number,
                        .question = {.checker_args = set.checker_args}});
    }
  }
  Preparation{workspace, examiner_, secrecy}.complete(cases_);

  Hasher whole;
  whole.add(fingerprint(workspace.course, problem_));
  for (auto& item : cases_) {
    const auto& [input, answer, checker_args] = item.question;
    item.digest = key_of(input.digest(), answer.digest(), fingerprint(checker_args));
    whole.add(item.digest);
  }
  digest_ = whole.finish();
}

}  // namespace judge::grade
