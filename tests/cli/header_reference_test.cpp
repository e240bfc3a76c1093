#include "cli/sum_course.hpp"

namespace judge::test {
namespace {

using HeaderReference = SumCourse;

TEST_F(HeaderReference, IsInTheLanguageOfTheProvidedDriver) {
  write("problems/sum/provided/driver.c",
        "#include \"add.h\"\n" + sum_program(R"(printf("%lld\n", add(a, b));)"));
  write("problems/sum/solution/add.h", "long long add(int old, int new) { return old + new; }");
  for (const std::string reference : {"solution", "solution/add.h"}) {
    configure("files: [add.h]\nprovide: provided\nreference: " + reference + "\n");
    EXPECT_EQ(judge({"verify"}).exit_code, 0) << last_.out << last_.err;
  }
}

}  // namespace
}  // namespace judge::test
