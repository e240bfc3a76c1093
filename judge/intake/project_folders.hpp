#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/problem.hpp"

namespace judge::intake {

// A folder here is "" or ends in "/", so that a folder and a name make a path.
std::string folder_of(const std::string& path);
std::string name_of(const std::string& path);
// The file's folder and each one around it, the nearest first and "" last.
std::vector<std::string> folders_around(const std::string& path);
// The folder in which the file has the path `entry`, if its path ends so.
std::optional<std::string> folder_with(const std::string& path, const std::string& entry);

// The folders that directly hold files which a problem requires. Each has the work of one student.
class ProjectFolders {
 public:
  ProjectFolders(const std::vector<std::string>& paths,
                 const std::vector<const ProblemName*>& problems);

  // The outermost folder around the file that has all of some problem's required files. Without
  // one, the folder that has some of them, unless it has further such folders in it, or several
  // other files of their kinds.
  [[nodiscard]] std::optional<std::string> around(const std::string& path) const;
  // The problems that list the file, in a folder that has all their required files.
  [[nodiscard]] std::set<std::string> problems_of(const std::string& path) const;

 private:
  std::map<std::string, std::vector<const ProblemName*>> complete_;  // Empty if it has only some.
};

}  // namespace judge::intake
