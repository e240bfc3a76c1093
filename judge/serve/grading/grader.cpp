#include "serve/grading/grader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "grade/submission.hpp"
#include "serve/classroom/class_report.hpp"
#include "serve/grading/upload.hpp"
#include "serve/http/message.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

constexpr std::size_t most_waiting_of_one_person = 20;
constexpr Bytes room_for_one_person = mebibytes(256);
constexpr std::chrono::seconds time_between_tries{1};

bool is_in_visible_set(const CaseResult& result, const Problem& problem) {
  const auto set = std::ranges::find(problem.sets, result.set, &TestSet::name);
  return set != problem.sets.end() && !is_secret(*set);
}

}  // namespace

Grader::Grader(const Settings& settings, Store& store, Queue& queue)
    : settings_{settings},
      store_{store},
      queue_{queue},
      revision_{std::chrono::system_clock::now().time_since_epoch().count()} {}

std::shared_ptr<const Classroom> Grader::classroom() const {
  const std::lock_guard lock{mutex_};
  return classroom_;
}

std::size_t Grader::set_classroom(std::shared_ptr<const Classroom> classroom) {
  const std::scoped_lock no_changes{submitting_, saving_};
  const auto attempts = store_.attempts();
  const Classroom& now = *classroom;
  {
    const std::lock_guard lock{mutex_};
    classroom_.swap(classroom);
  }
  ++revision_;
  std::size_t queued = 0;
  for (const Attempt& attempt : attempts) {
    const Outcome* outcome = now.outcome_of(attempt);
    if (!now.serves(attempt) || (outcome && outcome->verdict != Verdict::judge_error)) continue;
    enqueue(attempt, attempt.outcome ? Priority::regrade : Priority::verdict);
    ++queued;
  }
  return queued;
}

void Grader::check_limits(const Attempt& attempt) {
  const std::string& id = attempt.student;
  const auto now = classroom();
  const auto most =
      now->serves(attempt) ? now->attempts_allowed(id, attempt.problem) : std::nullopt;
  if (most && now->attempts_used(store_, id, attempt.problem) >= *most) {
    throw HttpError{429,
                    fmt::format("you have used your {} at this problem",
                                plural(static_cast<std::size_t>(*most), "attempt")),
                    "your best attempt counts, and you can still run your program"};
  }
  if (std::cmp_greater(store_.bytes_of(id), room_for_one_person.count)) {
    throw HttpError{429,
                    "your submissions and results take more than " + to_string(room_for_one_person),
                    "hand in this work to your teacher in another way"};
  }
  const std::lock_guard lock{mutex_};
  const auto waiting = std::ranges::count_if(pending_, [&](const auto& each) {
    return each.second.student == id && each.second.priority == Priority::verdict;
  });
  if (std::cmp_less(waiting, most_waiting_of_one_person)) return;
  throw HttpError{429, fmt::format("{} submissions of yours are waiting already", waiting),
                  "wait for one of their verdicts, and then submit again"};
}

long long Grader::submit(Attempt attempt, const FileSet& files) {
  const std::lock_guard lock{submitting_};
  check_limits(attempt);
  attempt.id = store_.add(attempt, files);
  enqueue(attempt, Priority::verdict);
  ++revision_;
  return attempt.id;
}

void Grader::enqueue(const Attempt& attempt, Priority priority) {
  const std::lock_guard lock{mutex_};
  if (!pending_.try_emplace(attempt.id, Pending{attempt.student, priority}).second) return;
  queue_.add({attempt.student, priority,
              [this, attempt](const Queue::GiveWay& give_way) { grade(attempt, give_way); }});
}

SubmissionResult Grader::run_cases(const Classroom& classroom, const Attempt& attempt,
                                   const explain::GradingOptions& options) {
  const ServedProblem& served = classroom.problems.at(attempt.problem);
  const FileSet files = store_.files(attempt.id);
  const auto with_paths = [&](Submission submission) {
    submission.path = folder_of(attempt) + '/' + submission.file_name;
    for (const auto& [name, content] : submission.files) {
      submission.paths[name] = folder_of(attempt) + '/' + name;
    }
    return submission;
  };
  try {
    const Submission submission =
        with_paths(program_in(files, classroom, served.problem(), attempt.entry_file));
    Report report;
    // One program at a time, so that the queue decides who gets the other cores.
    grade::Workers::without_help([&] {
      report =
          explain::grade_submissions(*classroom.workspace, served.to_grade, {submission}, options);
    });
    if (report.problems.at(attempt.problem).differs_from(served.summary)) {
      throw JudgeError{"the course's files have changed since the server read them"};
    }
    return std::move(report.submissions.at(0));
  } catch (const std::exception& error) {
    return grade::failed_to_grade(served.problem(),
                                  with_paths({.file_name = attempt.entry_file, .files = files}),
                                  error.what());
  }
}

void Grader::grade(const Attempt& attempt, const Queue::GiveWay& give_way) {
  const auto update = [&](const auto& change) {
    const std::lock_guard lock{mutex_};
    change(pending_.at(attempt.id));
  };
  // It goes round again if the classroom was replaced meanwhile, or if the store failed.
  for (bool has_warned = false;; give_way()) {
    try {
      const auto used = classroom();
      const ServedProblem* served = used->problem(attempt.problem);
      SubmissionResult result;
      update([](Pending& state) {
        state.is_running = true;
        state.cases.clear();
      });
      const auto after_case = [&](const CaseResult& ended) {
        if (is_in_visible_set(ended, served->problem())) {
          update([&](Pending& state) {
            state.cases.push_back(
                {.set = ended.set, .number = ended.number, .verdict = ended.verdict});
          });
        }
        give_way();
      };
      if (served) result = run_cases(*used, attempt, {.run = {.after_case = after_case}});

      const std::lock_guard saving{saving_};
      if (used != classroom()) continue;
      if (served) store_.save_result(attempt.id, served->key, result, false);
      if (served && result.verdict == Verdict::judge_error) warn_of(attempt, result.message);
      ++revision_;
      const std::lock_guard lock{mutex_};
      pending_.erase(attempt.id);
      return;
    } catch (const std::exception& error) {
      if (!std::exchange(has_warned, true)) warn_of(attempt, error.what());
      std::this_thread::sleep_for(time_between_tries);
    }
  }
}

bool Grader::explain(const Attempt& attempt, const Outcome& outcome) {
  if (outcome.explained || !is_rejection(outcome.verdict)) return false;
  const std::lock_guard lock{mutex_};
  if (explaining_.insert(attempt.id).second) enqueue_explanation(attempt, Priority::explanation);
  return true;
}

void Grader::enqueue_explanation(const Attempt& attempt, Priority stage) {
  queue_.add({attempt.student, stage, [this, attempt, stage](const Queue::GiveWay& give_way) {
                const bool repair_follows = add_explanation(attempt, stage, give_way);
                const std::lock_guard lock{mutex_};
                if (repair_follows) return enqueue_explanation(attempt, Priority::repair);
                explaining_.erase(attempt.id);
              }});
}

bool Grader::add_explanation(const Attempt& attempt, Priority stage,
                             const Queue::GiveWay& give_way) try {
  const auto used = classroom();
  const auto is_due = [&] {
    const auto now = store_.attempt(attempt.id);
    const Outcome* outcome = now ? used->outcome_of(*now) : nullptr;
    return outcome != nullptr && !outcome->explained && used == classroom();
  };
  if (!is_due()) return false;
  explain::GradingOptions options{.run = {.after_case = [&](const CaseResult&) { give_way(); }}};
  if (stage == Priority::repair) {
    options.repair = {.pause = give_way};
  } else {
    options.explanation = explain::Explanation::failures;
  }
  const SubmissionResult explained = run_cases(*used, attempt, options);

  const std::lock_guard saving{saving_};
  if (!is_due()) return false;
  // Cases that the cache has lost ran again, but the verdict that was given stands.
  SubmissionResult result = store_.result(attempt.id);
  if (stage == Priority::repair) {
    result.repair = explained.repair;
    result.repair_note = explained.repair_note;
  } else {
    result.counterexample = explained.counterexample;
    result.search = explained.search;
    result.finding = explained.finding;
  }
  const bool repair_follows = stage != Priority::repair && explain::needs_repair(result);
  store_.save_result(attempt.id, used->problems.at(attempt.problem).key, result, !repair_follows);
  ++revision_;
  return repair_follows;
} catch (const std::exception& error) {
  warn_of(attempt, error.what());
  return false;
}

void Grader::warn_of(const Attempt& attempt, const std::string& what) const {
  settings_.warn({{.what = fmt::format("submission {} could not be graded: {}", attempt.id, what),
                   .fix = "remove the cause, and then regrade on the class page"}});
}

std::optional<Pending> Grader::pending(long long id) const {
  const std::lock_guard lock{mutex_};
  const auto found = pending_.find(id);
  if (found == pending_.end()) return std::nullopt;
  Pending state = found->second;
  state.ahead =
      static_cast<std::size_t>(std::count_if(pending_.begin(), found, [&](const auto& each) {
        return !each.second.is_running && each.second.priority <= state.priority;
      }));
  return state;
}

std::size_t Grader::count_pending(bool running) const {
  const std::lock_guard lock{mutex_};
  return static_cast<std::size_t>(std::ranges::count_if(
      pending_, [&](const auto& each) { return each.second.is_running == running; }));
}

}  // namespace judge::serve
