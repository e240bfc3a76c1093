#include "intake/problem_choice.hpp"

#include <fmt/format.h>

#include <set>
#include <string>

#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

using ProblemIds = std::set<std::string>;

class ProblemChooser {
 public:
  ProblemChooser(const Options& options, const ProblemNames& names)
      : options_{options}, names_{names} {
    for (const ProblemName& problem : options.problems) wanted_.insert(problem.id);
    if (options.assignment) wanted_ = {options.assignment->begin(), options.assignment->end()};
    if (options.problem) wanted_ = {*options.problem};
  }

  void choose(Candidate& candidate) const {
    if (candidate.on_command_line && options_.problem) {
      candidate.problem = *options_.problem;
      return;
    }
    ProblemIds found = prefer_wanted(names_.first_mentioned(candidate.inner_names));
    candidate.named_for_problem = !found.empty();
    if (found.empty() && wanted_.size() == 1) found = wanted_;
    if (found.empty()) found = prefer_wanted(names_.first_mentioned(candidate.outer_names));
    if (found.size() == 1 && (wanted_.contains(*found.begin()) || candidate.on_command_line)) {
      candidate.problem = *found.begin();
    } else if (candidate.on_command_line) {
      reject(candidate, found);
    } else {
      candidate.file.skip(may_be_wanted(found) ? SkipKind::source : SkipKind::unused,
                          reason_for(found));
    }
  }

  // A file that cannot be graded may still say which problem's work it is.
  void note_problem(Candidate& candidate) const {
    const ProblemIds found = prefer_wanted(names_.first_mentioned(candidate.inner_names));
    if (found.size() == 1) candidate.problem = *found.begin();
    if (may_be_wanted(found)) return;
    candidate.file.kind =
        candidate.file.kind == SkipKind::source ? SkipKind::unused : SkipKind::irrelevant;
  }

 private:
  [[nodiscard]] bool may_be_wanted(const ProblemIds& found) const {
    return found.empty() || wanted_.contains(*found.begin());
  }

  [[nodiscard]] ProblemIds prefer_wanted(const ProblemIds& found) const {
    ProblemIds wanted = found;
    std::erase_if(wanted, [&](const std::string& id) { return !wanted_.contains(id); });
    return wanted.empty() ? found : wanted;
  }

  [[nodiscard]] std::string reason_for(const ProblemIds& found) const {
    const auto listed = [](const ProblemIds& ids) { return join({ids.begin(), ids.end()}, ", "); };
    if (found.empty()) return "its name and folders mention no problem";
    if (found.size() > 1) return "its name fits more than one problem: " + listed(found);
    return fmt::format("it is for {}, which {}", listed(found),
                       options_.problem ? "is not being graded" : "is not in the assignment");
  }

  [[noreturn]] void reject(const Candidate& candidate, const ProblemIds& found) const {
    // A shell's * gives the documents of a download too.
    const std::string or_folder =
        options_.paths.size() > 1 && !options_.is_source(candidate.file_name)
            ? "name the folder in place of its files, so that those with no source code are left "
              "out; or "
            : "";
    std::vector<ProblemName> choices = options_.problems;
    std::erase_if(choices, [&](const ProblemName& problem) {
      return !(found.empty() ? wanted_ : found).contains(problem.id);
    });
    throw UserError{{candidate.file.path},
                    found.empty() ? "cannot tell which problem this file is for"
                                  : "this file's name fits more than one problem",
                    or_folder + "add -p PROBLEM, one of: " + list_choices(choices)};
  }

  const Options& options_;
  const ProblemNames& names_;
  ProblemIds wanted_;  // Those of -p, or else of the assignment, or else of the course.
};

}  // namespace

void choose_problems(std::vector<Candidate>& candidates, const Options& options,
                     const ProblemNames& names) {
  const ProblemChooser chooser{options, names};
  for (Candidate& candidate : candidates) {
    if (candidate.file.is_source()) {
      chooser.choose(candidate);
    } else if (candidate.file.kind != SkipKind::irrelevant && !candidate.outside_layout) {
      chooser.note_problem(candidate);
    }
  }
}

}  // namespace judge::intake
