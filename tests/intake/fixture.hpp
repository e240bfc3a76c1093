#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "archive/samples.hpp"
#include "harness/harness.hpp"
#include "harness/zip.hpp"
#include "intake/intake.hpp"
#include "support/error.hpp"

namespace judge::intake {

using Lines = std::vector<std::string>;
using test::error_of;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline const std::string a_program = "int main() {}\n";

inline std::vector<ProblemName> three_problems() {
  return {{"coin-change", "Making Change", {"1000", "coins"}},
          {"sum", "Sum", {}},
          {"two-sum", "Two Sum", {"2000", "두수"}}};
}

// Runs in a folder of its own, so that paths are short.
class InFolder : public testing::Test {
 protected:
  InFolder() { std::filesystem::current_path(folder.path()); }
  ~InFolder() override { std::filesystem::current_path(test::repository()); }

  void write(const Lines& paths) const {
    for (const std::string& path : paths) folder.write(path, a_program);
  }

  void zip(const std::string& path, const Lines& names) const {
    std::vector<test::ZipEntry> entries;
    for (const std::string& name : names) entries.push_back({name, a_program});
    folder.write(path, test::zip_of(entries));
  }

  void roster(const std::string& text) {
    folder.write("roster.csv", text);
    options.roster = "roster.csv";
  }

  // Returns "student problem file" for each submission, and sets `found`, `skipped` and `warnings`.
  Lines matched(const std::vector<std::filesystem::path>& paths) {
    options.paths = paths;
    const Collection collection = collect(options);
    found = collection.submissions;
    warnings = collection.warnings;
    skipped.clear();
    for (const SkippedFile& file : collection.skipped) {
      skipped.push_back(file.path + ": " + file.reason);
    }
    Lines lines;
    for (const Submission& each : found) {
      lines.push_back(each.student.id + ' ' + each.problem + ' ' +
                      (each.handed_in() ? each.file_name : "MISSING") + (each.late ? " late" : ""));
    }
    return lines;
  }

  test::Folder folder;
  Options options{
      .problems = three_problems(),
      .is_source =
          [](const std::string& name) {
            return name.ends_with(".cpp") || name.ends_with(".py") || name.ends_with(".java");
          },
      .describe =
          [](const std::string&, const Blob& content) {
            return content.text().starts_with("%PDF") ? "a PDF document" : "a text file";
          }};
  std::vector<Submission> found;
  Lines skipped;
  std::vector<Diagnostic> warnings;
};

}  // namespace judge::intake
