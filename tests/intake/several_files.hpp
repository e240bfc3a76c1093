#pragma once

#include <map>

#include "fixture.hpp"
#include "support/text.hpp"

namespace judge::intake {

using Texts = std::map<std::string, std::string>;  // By path.

inline const std::string stack_h = "class Stack { public: void push(int value); };\n";
inline const std::string stack_cpp = "#include \"stack.h\"\nvoid Stack::push(int) {}\n";
inline const std::string main_cpp = "#include \"stack.h\"\nint main() { Stack s; s.push(1); }\n";

inline std::string zipped(const Texts& files) {
  std::vector<test::ZipEntry> entries;
  for (const auto& [name, text] : files) entries.push_back({name, text});
  return test::zip_of(entries);
}

class WithSeveralFiles : public InFolder {
 protected:
  WithSeveralFiles() {
    options.problems = {{"lab"}};
    options.is_source = [](const std::string& name) {
      const std::string extension = std::filesystem::path{name}.extension();
      return !extension.empty() && contains(".c .cpp .py .java .rs ", extension + ' ');
    };
    options.load_problem = [this](const std::string&) { return tests; };
  }

  void put(const std::string& start, const Texts& files) const {
    for (const auto& [path, text] : files) folder.write(start + path, text);
  }

  // Returns "student: entry other..." for each submission.
  Lines grouped(const std::vector<std::filesystem::path>& paths = {"class"}) {
    matched(paths);
    Lines lines;
    for (const Submission& each : found) {
      lines.push_back(each.student.id + ": " + (each.handed_in() ? each.file_name : "MISSING"));
      for (const auto& [name, content] : each.files) {
        if (name != each.file_name) lines.back() += ' ' + name;
      }
    }
    return lines;
  }

  Problem tests;  // Only its sets and what it provides are read.
};

}  // namespace judge::intake
