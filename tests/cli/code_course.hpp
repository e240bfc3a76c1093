#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/sum_course.hpp"

namespace judge::test {

// A course with one problem, "f", whose cases are `code`.
class CodeCourse : public SumCourse {
 protected:
  using Json = nlohmann::json;

  CodeCourse() {
    fs::remove_all(course_ / "problems");
    fs::remove_all(course_ / "reference");
  }

  // The reference's extension chooses the language.
  void set_problem(const std::string& extension, const std::string& reference,
                   const std::vector<std::string>& pieces, const std::string& settings = "") {
    extension_ = extension;
    write("problems/f/reference" + extension, reference);
    write("problems/f/problem.yaml", "reference: reference" + extension + "\n" + settings);
    write_set("samples", pieces);
  }

  // Each case has the input "41".
  void write_set(const std::string& name, const std::vector<std::string>& pieces,
                 Json set = Json::object()) const {
    for (const auto& piece : pieces) set["cases"].push_back({{"code", piece}, {"input", "41"}});
    write("problems/f/tests/" + name + ".yaml", set.dump());
  }

  Json hand_in(const std::string& source, const std::vector<std::string>& flags = {}) {
    write("mine" + extension_, source);
    return graded("mine" + extension_, flags);
  }

  Json hand_in_files(const std::map<std::string, std::string>& files) {
    fs::remove_all(course_ / "s001");
    for (const auto& [name, text] : files) write("s001/" + name, text);
    return graded("s001", {"--student", "s001"});
  }

  Json graded(const std::string& path, const std::vector<std::string>& flags) {
    std::vector<std::string> args{"grade", path, "-p", "f", "--format", "json"};
    args.insert(args.end(), flags.begin(), flags.end());
    judge(args);
    if (last_.out.empty()) throw std::runtime_error{last_.err};
    return Json::parse(last_.out).at("submissions").at(0);
  }

  void expect_accepted(const Json& result) const {
    EXPECT_EQ(result.at("verdict"), "AC") << result.dump(1);
    EXPECT_THAT(last_.out, testing::Not(testing::HasSubstr("judge_")));
  }

  // All that the report has about a case, which must not show how the driver works.
  static std::string about_case(const Json& result, std::size_t index) {
    std::string text = result.at("cases").at(index).dump();
    EXPECT_THAT(text, testing::Not(testing::ContainsRegex("judge_|JudgeCode|reflect")));
    return text;
  }

  std::string extension_;
};

}  // namespace judge::test
