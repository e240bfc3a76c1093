#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "harness/zip.hpp"
#include "support/text.hpp"

// Makes classes whose true grades are known, and writes them down as each LMS would.
namespace judge::test {

struct TrueFile {
  std::string problem{};
  std::string name{};
  int score = 0;
  bool counts = true;  // Otherwise it is an earlier attempt.
};

struct TrueStudent {
  std::string id{};
  std::string last_name{};
  int number = 0;         // In the LMS.
  std::size_t owner = 0;  // The student who hands in for them.
  std::vector<TrueFile> files{};
  bool by_mail = false;   // Their files came outside the LMS.
  bool misspelt = false;  // Those files lie in a folder with a wrong name.
  bool listed = true;     // Otherwise they have left the class.
  std::string cell{};     // What the sheet holds at first.
};

struct TrueClass {
  std::vector<std::string> problems{};
  std::vector<TrueStudent> students{};
  bool tidy = false;
  bool has_groups = false;
  bool has_template = false;

  [[nodiscard]] int total_of(const TrueStudent& student) const {
    int total = 0;
    for (const TrueFile& file : students[student.owner].files)
      total += file.counts ? file.score : 0;
    return total;
  }
};

class ClassMaker {
 public:
  explicit ClassMaker(unsigned seed) : random_{seed} { made_.tidy = seed % 4 == 0; }

  TrueClass make() {
    const std::vector<std::string> problem_lists[] = {{"sum"}, {"coins", "sum"}, {"lab1", "lab11"}};
    made_.problems = problem_lists[below(3)];
    made_.has_groups = untidy(5);
    made_.has_template = untidy(5);
    const std::size_t id_style = below(made_.tidy ? 2 : 5);
    for (std::size_t i = 0, count = 4 + below(6); i < count; ++i) add_student(i, id_style);
    return made_;
  }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  bool untidy(std::size_t one_in) { return !made_.tidy && below(one_in) == 0; }
  int score() { return static_cast<int>(below(6)) * 20; }

  void add_student(std::size_t i, std::size_t id_style) {
    // The last three look like a counter, a problem's alias and another student's LMS number.
    const std::string ids[] = {fmt::format("s{:03}", i + 1), std::to_string(20240001 + i),
                               fmt::format("{:02}", i + 7), std::to_string(998 + i),
                               std::to_string(4022 + i)};
    TrueStudent student{.id = ids[id_style],
                        .last_name = std::string(2, static_cast<char>('A' + i)),
                        .number = 4021 + static_cast<int>(i),
                        .owner = made_.has_groups ? i - i % 2 : i};
    if (i > 0 && untidy(8))
      student.last_name = made_.students[below(std::min<std::size_t>(i, 3))].last_name;
    for (const std::string& problem : made_.problems) {
      if (student.owner == i && (i < 3 || below(6) != 0)) add_files(student, problem, i < 1);
    }
    if (i > 2 && !made_.has_groups) {
      student.by_mail = untidy(8);
      student.misspelt = student.by_mail && below(2) == 0;
      // The judge is not asked to tell a stranger from the one student with their name.
      student.listed = student.last_name[0] != static_cast<char>('A' + i) || !untidy(12);
    }
    if (!student.files.empty() && below(4) == 0) student.cell = "13";
    if (!student.listed) student.by_mail = false;
    made_.students.push_back(student);
  }

  void add_files(TrueStudent& student, const std::string& problem, bool plainly) {
    TrueFile file{problem, problem + ".c", score()};
    if (!plainly && untidy(5)) {
      const std::pair<const char*, const char*> endings[] = {
          {".c", "-1.c"}, {"_v2.c", ".c"}, {"_draft.c", "_final.c"}, {".c", " (2).c"}};
      const auto& [before, after] = endings[below(4)];
      student.files.push_back({problem, problem + before, score(), false});
      file.name = problem + after;
    } else if (!plainly && untidy(6)) {
      file.name = below(2) == 0 ? file.name + ".txt"
                                : fmt::format("answer{}.c", "xyz"[student.files.size() % 3]);
    }
    student.files.push_back(file);
  }

  std::mt19937 random_;
  TrueClass made_;
};

enum class Way { folders, flat_files, canvas, moodle, blackboard, brightspace, gradescope };

// One class, as the files that a teacher would have.
struct WrittenClass {
  std::vector<ZipEntry> download{};
  std::vector<ZipEntry> mail{};
  std::string roster{};
  std::string sheet{};
  std::string groups{};  // The adjustments for groups that the download says nothing about.
  std::map<const TrueFile*, std::string> paths{};
};

class ClassWriter {
 public:
  ClassWriter(const TrueClass& truth, Way way) : truth_{truth}, way_{way} {}

  WrittenClass write() {
    written_.roster = "id,name\n";
    written_.sheet = heading();
    for (const TrueStudent& student : truth_.students) {
      for (const TrueFile& file : student.files) add_file(student, file);
      if (!student.files.empty() && !student.by_mail) add_metadata(student);
      if (!student.listed) continue;
      written_.roster += fmt::format("{},Student {}\n", student.id, student.last_name);
      written_.sheet += row(student);
      const TrueStudent& owner = truth_.students[student.owner];
      const bool lms_has_groups =
          way_ == Way::canvas || way_ == Way::moodle || way_ == Way::gradescope;
      if (&owner != &student && !lms_has_groups) {
        written_.groups += fmt::format("- {{group: ['{}', '{}']}}\n", owner.id, student.id);
      }
    }
    if (way_ == Way::gradescope)
      written_.download.push_back({"submission_metadata.yml", metadata_});
    if (truth_.has_template && (way_ == Way::folders || way_ == Way::flat_files)) {
      written_.download.push_back({"starter/" + truth_.problems[0] + ".c", source(1)});
      written_.download.push_back({"feedback/s001.html", "<html>"});
    }
    return written_;
  }

  // The grade of a source is its first number, so that no compiler is needed.
  static std::string source(int score) { return fmt::format("// {}\nint main() {{}}\n", score); }

 private:
  [[nodiscard]] std::string team_of(const TrueStudent& student) const {
    return truth_.has_groups ? fmt::format("Team {}", student.owner + 1) : "";
  }

  std::string path_of(const TrueStudent& student, const TrueFile& file) {
    const std::string name = "Student " + student.last_name;
    const int day = file.counts ? 6 : 5;
    switch (way_) {
      case Way::folders:
        return student.id + "/" + file.name;
      case Way::flat_files:
        return student.id + "_" + file.name;
      case Way::canvas:
        return fmt::format("{}_{}_{}_{}",
                           truth_.has_groups ? fmt::format("team{}", student.owner + 1)
                                             : ascii_lower(student.last_name) + "student",
                           student.number, ++upload_, file.name);
      case Way::moodle:
        // A team's number is that of a participant in another team.
        return fmt::format("{}_{}_assignsubmission_file/{}",
                           truth_.has_groups ? team_of(student) : name,
                           student.number + (truth_.has_groups ? 2 : 0), file.name);
      case Way::blackboard:
        return fmt::format("HW 1_{}_attempt_2026-10-0{}-21-14-09_{}", student.id, day, file.name);
      case Way::brightspace:
        return fmt::format("{}-900 - {} - Oct {}, 2026 926 PM/{}", student.number, name, day,
                           file.name);
      case Way::gradescope:
        return fmt::format("submission_{}/{}", student.number, file.name);
    }
    return {};
  }

  void add_file(const TrueStudent& student, const TrueFile& file) {
    const std::string mailed = fmt::format(
        "{}/{}",
        student.misspelt ? "x" + student.last_name + std::to_string(student.owner) : student.id,
        file.name);
    const bool in_mail = student.by_mail && way_ != Way::folders;
    const std::string path =
        student.by_mail ? (in_mail ? "" : "late/") + mailed : path_of(student, file);
    (in_mail ? written_.mail : written_.download).push_back({path, source(file.score)});
    written_.paths[&file] = (in_mail ? "mail.zip/" : "download.zip/") + path;
  }

  void add_metadata(const TrueStudent& owner) {
    metadata_ += fmt::format(
        "submission_{}:\n  :created_at: 2026-10-05 21:14:09.000000000 Z\n  :submitters:\n",
        owner.number);
    for (const TrueStudent& student : truth_.students) {
      if (&truth_.students[student.owner] != &owner) continue;
      metadata_ +=
          fmt::format("  - :name: Student {}\n    :sid: '{}'\n", student.last_name, student.id);
    }
  }

  [[nodiscard]] std::string heading() const {
    const std::size_t points = truth_.problems.size() * 100;
    switch (way_) {
      case Way::moodle:
        return "Identifier,Full name,ID number,Status,Group,Grade,Maximum Grade\n";
      case Way::blackboard:
        return fmt::format("Last Name,First Name,Username,hw1 [Total Pts: {} Score] |48211\n",
                           points);
      case Way::brightspace:
        return fmt::format(
            "OrgDefinedId,Last Name,First Name,hw1 Points Grade <Numeric MaxPoints:{}>,End-of-Line "
            "Indicator\n",
            points);
      case Way::canvas:
      case Way::gradescope:
        return fmt::format("Student,ID,SIS User ID,hw1 (5501)\n    Points Possible,,,{}\n", points);
      default:
        return "id,name,hw1\n";
    }
  }

  [[nodiscard]] std::string row(const TrueStudent& one) const {
    switch (way_) {
      case Way::moodle:
        return fmt::format("Participant {},Student {},{},x,{},{},{}.00\n", one.number,
                           one.last_name, one.id, team_of(one), one.cell,
                           truth_.problems.size() * 100);
      case Way::blackboard:
        return fmt::format("{},Student,{},{}\n", one.last_name, one.id, one.cell);
      case Way::brightspace:
        return fmt::format("#{},{},Student,{},#\n", one.id, one.last_name, one.cell);
      case Way::canvas:
      case Way::gradescope:
        return fmt::format("\"{}, Student\",{},{},{}\n", one.last_name, one.number, one.id,
                           one.cell);
      default:
        return fmt::format("{},Student {},{}\n", one.id, one.last_name, one.cell);
    }
  }

  const TrueClass& truth_;
  Way way_;
  WrittenClass written_;
  std::string metadata_;
  int upload_ = 88000;
};

}  // namespace judge::test
