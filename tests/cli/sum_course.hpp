#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"

namespace judge::test {

// The course of write_sum_course(), and short ways to run the judge in it.
class SumCourse : public testing::Test {
 protected:
  SumCourse() { write_sum_course(course_); }

  void write(const fs::path& name, const std::string& content) const {
    course_.write(name, content);
  }
  void configure(const std::string& yaml) const { write("problems/sum/problem.yaml", yaml); }

  // With a cache of its own, as these tests tell a cached result from a new one.
  Finished judge(const std::vector<std::string>& args) {
    last_ = run_judge(
        args, {.folder = course_.path(), .environment = {{"JUDGE_CACHE_DIR", cache_.path()}}});
    return last_;
  }

  // The submission's part of the JSON report.
  nlohmann::json grade(const std::string& c_source, const std::vector<std::string>& flags = {}) {
    write("mine.c", c_source);
    std::vector<std::string> args{"grade", "mine.c", "--format", "json"};
    args.insert(args.end(), flags.begin(), flags.end());
    judge(args);
    if (last_.out.empty()) return {{"verdict", last_.err}};
    return nlohmann::json::parse(last_.out).at("submissions").at(0);
  }

  static std::string case_verdicts(const nlohmann::json& submission) {
    std::string verdicts;
    for (const auto& item : submission.at("cases")) {
      verdicts += (verdicts.empty() ? "" : " ") + item.at("verdict").get<std::string>();
    }
    return verdicts;
  }

  Folder course_;
  Folder cache_;
  Finished last_;
};

}  // namespace judge::test
