#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "intake/candidate.hpp"
#include "intake/file_group.hpp"
#include "intake/intake.hpp"

namespace judge::intake {

// Puts together the files that are graded as one submission.
class Grouping {
 public:
  explicit Grouping(const Options& options) : options_{options}, names_{options.problems} {}

  // Each candidate that is still to be graded then stands for a whole submission. The other files
  // of a submission are marked as skipped, until remove_parts().
  void group(std::vector<Candidate>& candidates);

  // The submission that `file` makes for its problem, with those of `others` that belong to it.
  Candidate group_around(Candidate file, const std::vector<Candidate>& others);

 private:
  using Pool = std::vector<Candidate*>;                     // Files with one owner_key().
  using Reasons = std::map<const Candidate*, std::string>;  // Why a file is not graded by itself.
  struct Found {
    FileGroup group;
    std::string problem;
    const Candidate* lead = nullptr;  // The file whose path the submission gets.
  };

  const HandInRules& rules(const std::string& problem);
  [[nodiscard]] const ProblemName& name(const std::string& problem) const;
  void give_required_name(Candidate& file, const Pool& pool) const;
  [[nodiscard]] bool stands_alone(const OwnFiles& files, const std::string& problem) const;
  std::vector<FileGroup> groups_in(const Version& version, const std::string& problem,
                                   FileTree own);
  std::vector<Found> find_groups(const OwnFiles& files, const std::set<std::string>& problems,
                                 Reasons& reasons);
  void group_pool(const Pool& pool, std::vector<Candidate>& submissions);

  const Options& options_;
  ProblemNames names_;
  std::map<std::string, HandInRules> rules_;
};

// Removes the skipped files that are a part of a submission which is graded.
void remove_parts(std::vector<Candidate>& candidates);

}  // namespace judge::intake
