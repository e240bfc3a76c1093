#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "harness/harness.hpp"

namespace judge::test {

// A course with one problem, "p", whose cases are unit tests.
class UnitCourse : public testing::Test {
 protected:
  using Files = std::map<std::string, std::string>;

  void write(const std::string& name, const std::string& text) const {
    course_.write("problems/p/" + name, text);
  }

  Finished judge(const std::vector<std::string>& args) {
    return last_ = run_judge(args, {.folder = course_.path()});
  }

  // Grades these files as one student's, and returns that part of the JSON report.
  nlohmann::json grade(const Files& files, const std::vector<std::string>& flags = {}) {
    handed_in_ = "hand-in-" + std::to_string(++count_);
    for (const auto& [name, text] : files) course_.write(handed_in_ + "/" + name, text);
    std::vector<std::string> args{"grade", handed_in_, "--student", "s001", "--format", "json"};
    args.insert(args.end(), flags.begin(), flags.end());
    if (judge(args).out.empty()) throw std::runtime_error{"no report: " + last_.err};
    return result_ = nlohmann::json::parse(last_.out).at("submissions").at(0);
  }

  // One member of every case of the last result, joined by spaces.
  [[nodiscard]] std::string each(const char* member) const {
    std::string all;
    for (const auto& item : result_.at("cases")) {
      all += (all.empty() ? "" : " ") + item.at(member).get<std::string>();
    }
    return all.empty() ? result_.dump() : all;
  }
  std::string verdicts(const Files& files) {
    grade(files);
    return each("verdict");
  }
  [[nodiscard]] std::string message(std::size_t index) const {
    return result_.at("cases").at(index).at("message");
  }

  // What `judge verify` says of a problem that has a mistake.
  std::string complaint(std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), "verify");
    EXPECT_NE(judge(flags).exit_code, 0);
    return last_.out + last_.err;
  }

  // Grades the files again, and looks for `secret` in every report format.
  void expect_no_report_has(const std::string& secret) {
    const std::vector<std::string> formats{"json",     "junit",      "csv",        "html",
                                           "markdown", "gradescope", "classroom50"};
    std::vector<std::string> args{"grade", handed_in_, "--student", "s001"};
    for (const auto& format : formats)
      args.insert(args.end(), {"--report", fmt::format("{0}={0}", format)});
    judge(args);
    EXPECT_THAT(last_.out + last_.err, testing::Not(testing::HasSubstr(secret)));
    for (const auto& format : formats) {
      EXPECT_THAT(course_.read(format), testing::Not(testing::HasSubstr(secret))) << format;
    }
  }

  Folder course_;
  Finished last_;
  nlohmann::json result_;

 private:
  std::string handed_in_;
  int count_ = 0;
};

}  // namespace judge::test
