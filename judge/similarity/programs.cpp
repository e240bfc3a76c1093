#include "similarity/programs.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "gradebook/choices.hpp"

namespace judge::similarity {
namespace {

std::vector<SourceFile> code_of(const SubmissionResult& result,
                                const toolchain::Toolchain& toolchain) {
  if (result.source.empty()) return {};
  const auto family = result.language.empty() ? family_of(result.file_name, toolchain)
                                              : toolchain.language(result.language).family;
  std::vector<SourceFile> files{
      {result.file_name, result.source, family.value_or(syntax::Family::other)}};
  for (const HandedInFile& file : result.files) {
    const auto own_family = file.source.empty() ? std::nullopt : family_of(file.name, toolchain);
    if (own_family) files.push_back({file.name, file.source, *own_family});
  }
  return files;
}

// Joins the roster's teams with the groups that the gradebook knows.
class Groups {
 public:
  explicit Groups(const gradebook::Choices& choices) : choices_{choices} {
    for (const auto& [id, student] : choices.students()) {
      if (!student->team.empty()) teams_[student->team].push_back(id);
    }
  }

  // The same for all members of a group, whether or not they handed in together.
  [[nodiscard]] std::string first_member(const std::string& student,
                                         const std::string& problem) const {
    std::set<std::string> members;
    std::vector<std::string> waiting{student};
    while (!waiting.empty()) {
      const std::string next = std::move(waiting.back());
      waiting.pop_back();
      if (members.contains(next)) continue;
      for (const std::string& id : choices_.partners(next, problem)) {
        members.insert(id);
        const auto known = choices_.students().find(id);
        if (known == choices_.students().end() || known->second->team.empty()) continue;
        std::ranges::copy(teams_.at(known->second->team), std::back_inserter(waiting));
      }
    }
    return *members.begin();
  }

 private:
  const gradebook::Choices& choices_;
  std::map<std::string, std::vector<std::string>> teams_;
};

// By problem, and then by the first member of the owner's group.
using ProgramsByOwner = std::map<std::string, std::map<std::string, std::vector<Program>>>;

ProgramsByOwner programs_by_owner(const Report& report, const toolchain::Toolchain& toolchain) {
  const gradebook::Decisions decisions{report};
  const gradebook::Deadlines deadlines{report, decisions};
  const gradebook::Choices choices{report, decisions, deadlines};
  const Groups groups{choices};
  std::map<std::string, std::string> given_to;
  for (const Adjustment& entry : report.adjustments) given_to[entry.file] = entry.student;

  ProgramsByOwner found;
  for (const SubmissionResult* result : choices.originals()) {
    auto files = code_of(*result, toolchain);
    if (files.empty() || decisions.is_ignored(result->path)) continue;
    const std::string& id =
        decisions.is_claimed(result->path) ? given_to.at(result->path) : result->student.id;
    const std::string owner = id.empty() ? result->path : groups.first_member(id, result->problem);
    found[result->problem][owner].push_back({.result = result, .files = std::move(files)});
  }
  return found;
}

}  // namespace

std::optional<syntax::Family> family_of(const std::string& file_name,
                                        const toolchain::Toolchain& toolchain) {
  if (const auto id = toolchain.language_of(file_name)) return toolchain.language(*id).family;
  return syntax::is_header(file_name) ? std::optional{syntax::Family::cpp} : std::nullopt;
}

std::map<std::string, std::vector<Program>> programs_in(const Report& report,
                                                        const std::vector<Report>& past,
                                                        const toolchain::Toolchain& toolchain) {
  std::map<std::string, std::vector<Program>> all;
  const auto add = [&](const Report& one_class, bool is_past) {
    for (auto& [problem, owners] : programs_by_owner(one_class, toolchain)) {
      if (is_past && !all.contains(problem)) continue;
      std::vector<Program>& list = all[problem];
      for (auto& [name, programs] : owners) {
        const std::size_t owner = list.empty() ? 0 : list.back().owner + 1;
        for (Program& program : programs) {
          list.push_back({program.result, owner, is_past, std::move(program.files)});
        }
      }
    }
  };
  add(report, false);
  for (const Report& one_class : past) add(one_class, true);
  return all;
}

}  // namespace judge::similarity
