#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using Doctor = SumCourse;
using DoctorToolchains = SumCourse;

TEST_F(DoctorToolchains, ProvesEveryLayerAndLanguage) {
  const auto report = nlohmann::json::parse(judge({"doctor", "--format", "json"}).out);
  EXPECT_EQ(last_.exit_code, 0) << last_.out;
  EXPECT_EQ(report.at("sandbox"), "full");
  std::string working;
  for (const char* part : {"layers", "languages", "frameworks"}) {
    for (const auto& check : report.at(part)) {
      if (check.at("status") == "works") working += check.at("id").get<std::string>() + " ";
    }
  }
  EXPECT_EQ(working,
            "landlock seccomp time-limit memory-limit output-limit c cpp java python pypy rust "
            "googletest pytest junit ");
}

TEST_F(Doctor, SaysWhatToInstall) {
  const Finished doctor =
      run_judge({"doctor", "rust"}, {.environment = {{"PATH", course_.path()}}});
  EXPECT_EQ(doctor.exit_code, 1);
  EXPECT_THAT(doctor.out, HasSubstr("Rust needs rustc, which is not installed"));
  EXPECT_THAT(doctor.out, HasSubstr("1 language cannot be graded"));
}

TEST_F(Doctor, RunsALanguageWithTheCoursesSettings) {
  EXPECT_THAT(judge({"doctor", "c"}).out, HasSubstr("Ready to grade."));
  EXPECT_EQ(last_.exit_code, 0);
  write("course.yaml", "languages: {c: {extra_flags: -std=c98}}\n");
  EXPECT_THAT(judge({"doctor", "c"}).out, HasSubstr("-std=c98"));
  EXPECT_EQ(last_.exit_code, 1);
  write("course.yaml", "languages: {c: {run: 'cat {source}'}}\n");
  EXPECT_THAT(judge({"doctor", "c"}).out, HasSubstr("gave a wrong answer"));
}

TEST_F(Doctor, DoesNotClaimToHaveRunALanguageThatTheCourseAdded) {
  write("course.yaml", "languages: {shell: {extensions: [.sh], run: 'sh {source}'}}\n");
  const auto report = nlohmann::json::parse(judge({"doctor", "shell", "--format", "json"}).out);
  EXPECT_EQ(report.at("languages").at(0).at("status"), "untried");
}

TEST_F(Doctor, RefusesAnUnknownLanguage) {
  EXPECT_THAT(judge({"doctor", "cobol"}).err, HasSubstr("unknown language \"cobol\""));
  EXPECT_EQ(last_.exit_code, 2);
}

}  // namespace
}  // namespace judge::test
