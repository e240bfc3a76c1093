#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// A Kattis package in CP1251, whose answer and accepted submission both say "Да".
class LegacyPackage : public SumCourse {
 protected:
  LegacyPackage() {
    write("yes/problem.yaml", "limits: {time_limit: 2}");
    write("yes/data/secret/1.in", "1\n");
    write("yes/data/secret/1.ans", "\xC4\xE0\n");
    write("yes/submissions/accepted/a.c", source_);
  }

  const std::string source_ = "#include <stdio.h>\nint main(void) { puts(\"\xC4\xE0\"); }\n";
};

TEST_F(LegacyPackage, StillVerifiesInACourseOfAnotherEncoding) {
  write("course.yaml", "encoding: CP1252");
  ASSERT_EQ(judge({"import", "yes", "--encoding", "CP1251"}).exit_code, 0) << last_.err;
  EXPECT_THAT(last_.err, Not(HasSubstr("wrong encoding")));
  EXPECT_THAT(course_.read("reference/yes.c"), HasSubstr("Да"));
  EXPECT_EQ(judge({"verify", "yes"}).exit_code, 0) << last_.out;
}

TEST_F(LegacyPackage, KeepsAGuessedSourceAsItIsAndWarns) {
  ASSERT_EQ(judge({"import", "yes"}).exit_code, 0) << last_.err;
  EXPECT_THAT(last_.err, HasSubstr("accepted/a.c: its string literals and names were read as"));
  EXPECT_EQ(course_.read("submissions/yes/a.c"), source_);
}

}  // namespace
}  // namespace judge::test
