#include <fstream>

#include "cli/sum_course.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using CourseYaml = SumCourse;
using CourseYamlFootprint = SumCourse;

TEST_F(CourseYaml, GivesTheSameGradeHoweverItWasSaved) {
  const std::string clean =
      "weight: 100\ncases:\n  - input: |\n      1\n      2\n  - input: -77 1\n";
  const std::string windows = "\uFEFF---\r\n" + replace_all(clean, "\n", " \r\n");
  for (const std::string& saved :
       {clean, windows, convert_encoding(windows, "UTF-8", "UTF-16LE").value_or(""),
        std::string{R"({weight: "100", cases: [{input: "1\n2"}, {input: '-77 1'}]})"}}) {
    write("problems/sum/tests/more.yml", saved);
    EXPECT_EQ(grade(sum_program(R"(printf("%lld\n", a == -77 ? 0 : a + b);)")).at("score"), 75);
  }
}

TEST_F(CourseYaml, AMistakeStopsGradingWithItsLine) {
  write("problems/sum/tests/more.yaml", "- input: 1 2\n- input:\n    2 3\n    #.#\n");
  grade(sum_program());
  EXPECT_EQ(last_.exit_code, 2);
  EXPECT_THAT(last_.err, testing::AllOf(testing::StartsWith("problems/sum/tests/more.yaml:4: "),
                                        testing::HasSubstr("`input: |`")));
}

TEST_F(CourseYaml, ACp949ProgramPassesAgainstItsOwnAnswerFile) {
  write("course.yaml", "encoding: CP949");
  fs::remove_all(course_ / "reference");
  fs::remove_all(course_ / "problems/sum/tests");
  write("problems/sum/tests/a.yaml", "- {input: 1 2, output_file: 1.out}");
  write("problems/sum/tests/1.out", "\xC7\xD5 3\n");
  EXPECT_EQ(grade(sum_program("printf(\"\xC7\xD5 %lld\\n\", a + b);")).at("verdict"), "AC");
}

TEST_F(CourseYamlFootprint, ALegacyInputFileIsDecodedWithoutBeingHeld) {
  write("course.yaml", "encoding: CP949");
  write("problems/sum/tests/big.yaml", "- input_file: big.in");
  {
    std::ofstream file{course_ / "problems/sum/tests/big.in"};
    const std::string row = std::string(1000, '1') + "\xC7\xD5\n";
    for (int i = 0; i < 100'000; ++i) file << row;
  }
  EXPECT_EQ(judge({"list"}).exit_code, 0);
  EXPECT_LT(last_.peak_memory_kb, 64 << 10);
}

TEST_F(CourseYamlFootprint, AWindowsInputFileIsCleanedWithoutBeingHeld) {
  write("problems/sum/tests/big.yaml", "- input_file: big.in");
  {
    std::ofstream file{course_ / "problems/sum/tests/big.in"};
    const std::string row = std::string(1000, '1') + "\r\n";
    for (int i = 0; i < 100'000; ++i) file << row;
  }
  EXPECT_EQ(judge({"list"}).exit_code, 0);
  EXPECT_LT(last_.peak_memory_kb, 64 << 10);
}

}  // namespace
}  // namespace judge::test
