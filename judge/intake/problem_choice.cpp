#include "intake/problem_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <string>

#include "archive/archive.hpp"
#include "intake/file_kinds.hpp"
#include "intake/own_files.hpp"
#include "intake/path_names.hpp"
#include "intake/project_folders.hpp"
#include "model/file_patterns.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

using ProblemIds = std::set<std::string>;

ProblemIds both(const ProblemIds& one, const ProblemIds& other) {
  ProblemIds common;
  std::ranges::set_intersection(one, other, std::inserter(common, common.end()));
  return common;
}

// Each owner gets a folder of their own, since an LMS puts the whole class into one.
std::string owned_path(const Candidate& candidate) {
  return replace_all(owner_key(candidate), "/", " ") + '/' + original_path(candidate);
}

ProjectFolders projects_among(const std::vector<Candidate>& candidates, const Options& options) {
  auto problems = problems_graded(options);
  std::erase_if(problems, [](const ProblemName* problem) { return problem->files.empty(); });
  std::vector<std::string> paths;
  for (const Candidate& candidate : candidates) {
    if (!problems.empty() && candidate.file.is_whole) paths.push_back(owned_path(candidate));
  }
  return {paths, problems};
}

class ProblemChooser {
 public:
  ProblemChooser(const std::vector<Candidate>& candidates, const Options& options,
                 const ProblemNames& names)
      : options_{options}, names_{names}, projects_{projects_among(candidates, options)} {
    for (const ProblemName& problem : options.problems) {
      wanted_.insert(problem.id);
      for (const std::string& path : required_files(problem.files)) {
        const std::string name = name_of(path);
        if (!is_generic_name(std::string{archive::without_extension(name)}) &&
            !is_build_file(name)) {
          required_by_[name].insert(problem.id);
        }
      }
    }
    if (options.assignment) wanted_ = {options.assignment->begin(), options.assignment->end()};
    if (options.problem) wanted_ = {*options.problem};
  }

  void choose(Candidate& candidate) const {
    if (candidate.on_command_line && options_.problem) {
      candidate.problem = *options_.problem;
      return;
    }
    ProblemIds found = named_by(candidate);
    candidate.named_for_problem = !found.empty();
    candidate.has_problems_name = names_.is_name(archive::without_extension(candidate.file_name));
    if (found.empty() && wanted_.size() == 1) found = wanted_;
    if (found.empty()) found = prefer_wanted(names_.first_mentioned(candidate.outer_names));
    if (found.empty()) found = projects_.problems_of(owned_path(candidate));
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
    const ProblemIds found = named_by(candidate);
    if (found.size() == 1) candidate.problem = *found.begin();
    if (may_be_wanted(found)) return;
    candidate.file.kind =
        candidate.file.kind == SkipKind::source ? SkipKind::unused : SkipKind::irrelevant;
  }

 private:
  // A name that a problem requires says as much as the problem's own, unless a folder says
  // otherwise.
  [[nodiscard]] ProblemIds named_by(const Candidate& candidate) const {
    if (!candidate.listed_problem.empty()) return {candidate.listed_problem};
    const auto& names = candidate.inner_names;
    ProblemIds mentioned = prefer_wanted(names_.first_mentioned(names));
    if (required_by_.empty() || names.empty() || candidate.is_sample) return mentioned;
    const auto required = required_by_.find(name_of(original_path(candidate)));
    if (required == required_by_.end()) return mentioned;
    const ProblemIds by_folder = names_.first_mentioned({names.begin() + 1, names.end()});
    if (!by_folder.empty()) {
      const ProblemIds agreed = both(by_folder, required->second);
      return prefer_wanted(agreed.empty() ? by_folder : agreed);
    }
    if (!mentioned.empty()) return mentioned;
    const ProblemIds complete =
        both(required->second, projects_.problems_of(owned_path(candidate)));
    return prefer_wanted(complete.empty() ? required->second : complete);
  }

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
  ProjectFolders projects_;
  std::map<std::string, ProblemIds> required_by_;  // By a file's name, unless that is like main.c.
  ProblemIds wanted_;  // Those of -p, or else of the assignment, or else of the course.
};

}  // namespace

void choose_problems(std::vector<Candidate>& candidates, const Options& options,
                     const ProblemNames& names) {
  const ProblemChooser chooser{candidates, options, names};
  for (Candidate& candidate : candidates) {
    if (candidate.file.is_source()) {
      chooser.choose(candidate);
    } else if (candidate.file.kind != SkipKind::irrelevant && !candidate.outside_layout) {
      chooser.note_problem(candidate);
    }
  }
}

}  // namespace judge::intake
