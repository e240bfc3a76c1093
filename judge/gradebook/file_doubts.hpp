#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gradebook/choices.hpp"
#include "gradebook/doubt.hpp"

namespace judge::gradebook {

// A file that may be somebody's work, but that is not known to count for them.
struct OpenFile {
  std::string path{};
  std::string file_name{};
  std::string problem{};           // Empty if its name does not say.
  const Student* owner = nullptr;  // Null if it has none.
  std::string skip_reason{};       // Empty if it was graded.
  SkipKind kind = SkipKind::source;
  std::optional<double> score{};
  std::optional<Timestamp> time{};
  long long upload = 0;
};

// Finds the doubts about whose work a file is, which problem it is for and which file counts. It
// points into its arguments, which must outlive it.
class FileDoubts {
 public:
  FileDoubts(const Report& report, const Decisions& decisions, const Deadlines& deadlines,
             const Choices& choices);

  [[nodiscard]] std::optional<Doubt> about(const Student& student, const std::string& problem,
                                           const Choice& choice) const;
  // One for each file of an owner who is on no list. An empty id stands for files with no owner.
  [[nodiscard]] std::vector<Doubt> about_owner(const std::string& id) const;

 private:
  using Files = std::vector<const OpenFile*>;
  using Index = std::map<std::string, Files>;

  void add(OpenFile file, const std::vector<std::string>& possible_owners);
  [[nodiscard]] Files ungraded_files(const std::string& student, const std::string& problem) const;
  [[nodiscard]] std::optional<Doubt> about_missing_work(const std::string& student,
                                                        const std::string& problem) const;
  [[nodiscard]] std::optional<Doubt> about_counted_file(const std::string& student,
                                                        const Choice& choice) const;
  [[nodiscard]] std::optional<Doubt> about_ungraded_rival(const std::string& student,
                                                          const SubmissionResult& counted) const;
  [[nodiscard]] std::optional<Doubt> given_away(const std::string& student,
                                                const std::string& problem) const;
  [[nodiscard]] Doubt may_be_theirs(const std::string& student, const std::string& problem,
                                    const Files& files) const;
  [[nodiscard]] Doubt was_not_graded(const std::string& student, const std::string& problem,
                                     const OpenFile& file) const;
  [[nodiscard]] std::string file_line(const std::string& student, const std::string& problem,
                                      const std::string& path) const;

  const Report& report_;
  const Decisions& decisions_;
  const Deadlines& deadlines_;
  const Choices& choices_;
  std::deque<OpenFile> files_;
  Index by_owner_;
  Index by_possible_owner_;
  Index ruled_out_;  // By owner, the files that lost to another one without being graded.
  // The files that may be anybody's, by problem.
  Index from_folders_;
  Index from_lms_;
  Index from_groups_;
  std::set<std::string> with_work_;  // The owners of a graded file.
  std::set<std::string> lms_users_;  // The owners of a file in an LMS's download.
};

}  // namespace judge::gradebook
