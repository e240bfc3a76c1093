#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"
#include "harness/zip.hpp"
#include "support/text.hpp"

namespace judge::test {

// The course of write_sum_course(), with short ways to grade a class in it and to read its grades.
class GradedClass : public testing::Test {
 protected:
  using Lines = std::vector<std::string>;

  GradedClass() {
    write_sum_course(folder);
    folder.write("course.yaml", "assignments:\n  hw1: [sum]\n");
    folder.write("roster.csv", "id,name\ns001,Student A\ns002,Student B\ns003,Student C\n");
  }

  // These score 100, 40 and 0 for sum.
  const std::string right = sum_program();
  const std::string partly = sum_program(R"(printf("%lld\n", a + b > 99999 ? 0 : a + b);)");
  const std::string wrong = sum_program(R"(puts("no");)");

  // Adds a problem that `right` solves too.
  void add_problem(const std::string& id, const std::string& more = "") const {
    folder.write("problems/" + id + "/problem.yaml",
                 more + "cases:\n  - {input: 1 2, output: 3}\n");
  }

  void zip(const std::vector<ZipEntry>& entries) const { folder.write("d.zip", zip_of(entries)); }

  const Finished& judge(const std::string& command) {
    const auto words = split_tokens(command);
    last = run_judge({words.begin(), words.end()}, {.folder = folder.path()});
    return last;
  }

  // Returns "ID TOTAL/MAX" for each student, with " ?" after it if they have a doubt.
  Lines grades(const std::string& command) {
    judge(command + " --format json");
    if (last.out.empty()) return {last.err};
    report = nlohmann::json::parse(last.out);
    Lines lines;
    for (const auto& grade : report["grades"]) {
      lines.push_back(fmt::format("{} {}/{}{}", grade["student"].get<std::string>(),
                                  grade["total"].dump(), grade["max"].dump(),
                                  grade["doubts"].empty() ? "" : " ?"));
    }
    return lines;
  }

  // Returns a member of the student's first doubt in the last report.
  std::string doubt(const std::string& student, const char* member) const {
    for (const auto& grade : report["grades"]) {
      if (grade["student"] == student && !grade["doubts"].empty())
        return grade["doubts"][0][member];
    }
    return "no doubt";
  }

  // Writes a.yaml, and returns the option that names it.
  std::string adjust(const std::string& entries) const {
    folder.write("a.yaml", entries + "\n");
    return " --adjustments a.yaml";
  }

  Folder folder;
  Finished last;
  nlohmann::json report;
};

}  // namespace judge::test
