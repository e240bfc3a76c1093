#include "gradebook/best_attempts.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "gradebook/choices.hpp"
#include "model/score.hpp"

namespace judge::gradebook {
namespace {

const SubmissionResult* best_for(const std::string& student, const Results& attempts,
                                 const Deadlines& deadlines) {
  return std::ranges::max(attempts, {}, [&](const SubmissionResult* attempt) {
    const Lateness lateness = deadlines.of(student, *attempt);
    // After a judge error the attempt might have had full marks. It wins, and leaves the total
    // unknown, unless another one is as good as that.
    const double score = attempt->score.value_or(attempt->max_score);
    const double left = std::max(0.0, score - attempt->max_score * lateness.percent / 100);
    return std::tuple{!lateness.too_late,
                      to_hundredths(left),
                      attempt->score.has_value(),
                      -lateness.percent,
                      attempt->verdict == Verdict::accepted,
                      attempt->hand_in.upload};
  });
}

}  // namespace

void keep_best_attempts(Report& report) {
  const Decisions decisions{report};
  const Deadlines deadlines{report, decisions};
  const Choices choices{report, decisions, deadlines};
  std::set<std::string> kept;
  std::map<Choices::Key, Results> attempts_of;
  for (SubmissionResult& attempt : report.submissions) {
    if (choices.is_decided(attempt)) {
      attempt.role = Role::rival;
      kept.insert(attempt.path);
    } else {
      attempts_of[{attempt.student.id, attempt.problem}].push_back(&attempt);
    }
  }
  for (const auto& [key, own] : attempts_of) {
    const auto group = choices.partners(key.first, key.second);
    Results shared;
    for (const std::string& member : group) {
      const auto found = attempts_of.find({member, key.second});
      if (found == attempts_of.end()) continue;
      shared.insert(shared.end(), found->second.begin(), found->second.end());
    }
    // Members who have different deadlines may not agree. Then their own attempts are compared as
    // in a batch, which raises a doubt if the scores differ.
    Results choices_of_members;
    choices_of_members.reserve(group.size());
    for (const std::string& member : group) {
      choices_of_members.push_back(best_for(member, shared, deadlines));
    }
    const SubmissionResult* best = choices_of_members.front();
    const bool all_agree = std::ranges::count(choices_of_members, best) == std::ssize(group);
    kept.insert((all_agree ? best : best_for(key.first, own, deadlines))->path);
  }
  std::erase_if(report.submissions, [&](const auto& one) { return !kept.contains(one.path); });
}

}  // namespace judge::gradebook
