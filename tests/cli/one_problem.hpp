#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"

namespace judge::test {

// A course whose one problem, "task", has only the sets and the reference that a test writes.
class OneProblem : public testing::Test {
 protected:
  OneProblem() { configure("title: Task"); }

  void write(const fs::path& name, const std::string& content) const {
    course_.write(name, content);
  }
  void configure(const std::string& yaml) const { write("problems/task/problem.yaml", yaml); }
  void set(const std::string& name, const std::string& yaml) const {
    write("problems/task/tests/" + name + ".yaml", yaml);
  }

  Finished judge(const std::vector<std::string>& args, const std::string& input = "") {
    last_ = run_judge(
        args,
        {.folder = course_.path(), .input = input, .environment = {{"TMPDIR", temporary_.path()}}});
    return last_;
  }

  // The submission's part of the JSON report.
  nlohmann::json report_on(std::vector<std::string> args) {
    args.insert(args.begin(), {"grade", "--format", "json"});
    if (judge(args).out.empty())
      return {{"message", last_.err}, {"cases", nlohmann::json::array()}};
    return nlohmann::json::parse(last_.out).at("submissions").at(0);
  }

  // Each case's verdict and message, as in "AC; WA did not write a.txt". Without cases, the report.
  std::string verdicts_of(const std::vector<std::string>& args) {
    const auto submission = report_on(args);
    std::string text;
    for (const auto& item : submission.at("cases")) {
      const std::string message = item.value("message", "");
      text += (text.empty() ? "" : "; ") + item.at("verdict").get<std::string>() +
              (message.empty() ? "" : " " + message);
    }
    return text.empty() ? submission.dump() : text;
  }

  std::string grade(const std::string& name, const std::string& source) {
    write(name, source);
    return verdicts_of({name});
  }

  Folder course_;
  Folder temporary_;
  Finished last_;
};

}  // namespace judge::test
