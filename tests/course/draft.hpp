#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "course/loader.hpp"
#include "harness/harness.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {

using Texts = std::vector<std::string>;

// A course with the one problem "p", which has a reference but no cases yet.
class Draft {
 public:
  Draft() {
    folder.write("reference/p.c", "");
    write("gen.c", "");
    write("problem.yaml", "generator: gen.c\n");
  }

  // Below the problem's folder.
  void write(const std::string& name, const std::string& content) const {
    folder.write("problems/p/" + name, content);
  }
  [[nodiscard]] std::string read(const std::string& name) const {
    return folder.read("problems/p/" + name);
  }
  [[nodiscard]] Problem load() const { return load_problem(load_course(folder.path()), "p"); }

  // Every mistake in full, with paths from the problem's folder; empty if it loads.
  [[nodiscard]] std::string mistakes() const {
    try {
      (void)load();
      return "";
    } catch (const UserError& error) {
      Texts lines;
      for (const Diagnostic& mistake : error.diagnostics()) lines.push_back(to_string(mistake));
      const std::string top = display_path(folder.path()) + "/";
      return replace_all(replace_all(join(lines, "\n"), top + "problems/p/", ""), top, "");
    }
  }

  test::Folder folder;
};

inline Texts inputs_of(const TestSet& set) {
  Texts inputs;
  for (const Case& one : set.cases) inputs.push_back(one.input ? one.input->text() : "generated");
  return inputs;
}

inline Texts inputs_in(const std::string& yaml) {
  const Draft draft;
  draft.write("tests/a.yaml", yaml);
  const std::string mistakes = draft.mistakes();
  return mistakes.empty() ? inputs_of(draft.load().sets.at(0)) : Texts{mistakes};
}

inline std::string mistakes_in(const std::string& yaml) {
  const Draft draft;
  draft.write("tests/a.yaml", yaml);
  return draft.mistakes();
}

}  // namespace judge::course
