// The course that the release made can still be extended, and its mistakes get the same exit codes.
#include <gmock/gmock.h>

#include "release/release.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class ReleaseCourse : public Release {};

TEST_F(ReleaseCourse, AddingACaseChangesNoOther) {
  const struct {
    const char *set, *output, *input, *answer;
  } additions[] = {{"random", "show-random.json", "20 22\n", "42\n"},
                   {"secret", "show-secret-revealed.json", "30 33\n", "63\n"}};
  for (const auto& addition : additions) {
    const std::string set = addition.set;
    const std::string file = "course/problems/sum/tests/" + set + ".yaml";
    const std::string before = folder.read(file);
    judge("add sum -C course --set " + set, 0, addition.input);
    EXPECT_THAT(folder.read(file), StartsWith(before));

    Json expected = stored(addition.output);
    expected["cases"].push_back({{"input", addition.input}, {"expected", addition.answer}});
    const auto shown = judge("show sum " + set + " --reveal --format json -C course");
    EXPECT_THAT(differences(expected, Json::parse(shown.out), Match::exact), IsEmpty());
  }
}

TEST_F(ReleaseCourse, ANewProblemKeepsTheSettings) {
  const std::string before = folder.read("course/course.yaml");
  judge("new product --language c -C course");
  judge("verify product -C course");
  EXPECT_EQ(folder.read("course/course.yaml"), before);
}

TEST_F(ReleaseCourse, ImportingAgainGivesTheSameProblems) {
  for (const char* made :
       {"problems/half", "problems/shout", "submissions/half", "reference/half.py"}) {
    ASSERT_GT(fs::remove_all(folder / "course" / made), 0U);
  }
  // The assignments name the removed problems, so course.yaml is set aside meanwhile.
  fs::rename(folder / "course/course.yaml", folder / "course.yaml");
  judge("import imports/half -C course");
  judge("import imports/shout -C course");
  fs::rename(folder / "course.yaml", folder / "course/course.yaml");
  // The stored problem has this one edit.
  const std::string settings = "course/problems/shout/problem.yaml";
  folder.write(settings, folder.read(settings) + "compare: lines\n");

  const Json fresh = Json::parse(judge(grade_class + " --format json", 1).out);
  EXPECT_THAT(differences(stored("class.json"), fresh, Match::any_machine), IsEmpty());
}

TEST_F(ReleaseCourse, AnAcceptedProgramExitsWith0AndARejectedOneWith1) {
  judge("grade class/s001/sum.c -C course", 0);
  judge("grade class/s002/guess.c -C course", 1);
  judge("grade class/s003/sum.c -C course", 1);
  judge("grade class/s004/sum.c -C course", 1);
}

TEST_F(ReleaseCourse, WrongUsageAndAMistakeInTheCourseExitWith2) {
  judge("grade class/s001/sum.c -C course --no-such-flag", 2);
  judge("grade class/s001/sum.c -C course --format no-such-format", 2);
  judge("grade class/s001/sum.c -C course --language no-such-language --dry-run", 2);
  judge("add sum -C course", 2, "not numbers\n");
  judge("merge outputs/class-shard-1.json", 2);
  folder.write("course/problems/sum/problem.yaml", "limts: {time: 1s}\n");
  EXPECT_THAT(judge("grade class/s001/sum.c -C course", 2).err, HasSubstr("problem.yaml:1"));
}

TEST_F(ReleaseCourse, ABrokenReferenceExitsWith3AndGivesNoScore) {
  folder.write("course/reference/sum.c", "int main(void) { return 1; }\n");
  judge("verify sum -C course", 3);
  const Json report = Json::parse(judge("grade class/s001/sum.c -C course --format json", 3).out);
  EXPECT_EQ(report.at("submissions").at(0).at("verdict"), "JE");
  EXPECT_TRUE(report.at("submissions").at(0).at("score").is_null());
}

}  // namespace
}  // namespace judge::test
