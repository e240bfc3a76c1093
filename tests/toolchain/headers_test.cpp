#include "toolchain/headers.hpp"

#include "toolchain/rig.hpp"

namespace judge::toolchain {
namespace {

std::string numbered_edit(int number) {
  return "#include <cstdio>\n#include <vector>\nint main() { std::printf(\"%d\", std::vector{0, " +
         std::to_string(number) + "}[1]); }\n";
}

void grade_edit(Rig& rig, int number) {
  rig.restart();
  EXPECT_EQ(rig.output("a.cpp", numbered_edit(number)), std::to_string(number));
}

TEST(Headers, TheThirdEditBuildsOneAndLosingItChangesNothing) {
  Rig rig;
  grade_edit(rig, 1);
  grade_edit(rig, 2);
  EXPECT_TRUE(rig.cached_headers().empty());
  grade_edit(rig, 3);
  const auto headers = rig.cached_headers();
  ASSERT_EQ(headers.size(), 1);

  // This judge has checked the header by now, and goes on handing it to the compiler.
  grade_edit(rig, 4);
  fs::resize_file(headers[0], fs::file_size(headers[0]) / 2);
  EXPECT_EQ(rig.output("a.cpp", numbered_edit(5)), "5");
  grade_edit(rig, 6);
  fs::remove(headers[0]);
  grade_edit(rig, 7);
}

TEST(Headers, EachBatchOfOneProcessCountsAsAnEditAndReplacesALostHeader) {
  Rig rig;
  int number = 0;
  for (int round = 0; round < 2; ++round) {
    for (int edit = 1; edit <= 3; ++edit) {
      EXPECT_TRUE(rig.cached_headers().empty());
      const Source source = rig.source("a.cpp", numbered_edit(++number));
      rig.toolchain().start_batch({source});
      EXPECT_EQ(rig.output(source), std::to_string(number));
    }
    ASSERT_EQ(rig.cached_headers().size(), 1);
    fs::remove(rig.cached_headers().front());
  }
}

TEST(HeadersSlow, SingleSourcesGetOneOnceEnoughHaveSharedIt) {
  Rig rig;
  rig.toolchain().expect_single_sources();
  for (int number = 1; number <= 8; ++number) {
    // No two have the same includes, so none counts as an edit of another.
    const char* own[] = {"cmath",  "cstring", "cstdlib", "climits",
                         "cctype", "cassert", "ctime",   "cfloat"};
    const Source source =
        rig.source("a.cpp", "#include <iostream>\n#include <" + std::string{own[number - 1]} +
                                ">\n" + numbered_edit(number));
    rig.toolchain().start_batch({source});
    EXPECT_EQ(rig.output(source), std::to_string(number));
    if (number < 5) {
      EXPECT_TRUE(rig.cached_headers().empty());
    }
  }
  EXPECT_EQ(rig.cached_headers().size(), 1);
}

TEST(Headers, ASourceOfTheBatchThatIsGoneFailsNoOtherBuild) {
  Rig rig;
  rig.write("gone.cpp", numbered_edit(1));
  rig.toolchain().start_batch({rig.course_source("gone.cpp")});
  fs::remove(rig.course.folder / "gone.cpp");
  EXPECT_EQ(rig.output("a.cpp", numbered_edit(2)), "2");
}

TEST(Headers, AFirstRunOfAFewFilesBuildsNone) {
  Rig rig;
  for (int number = 1; number <= 3; ++number) {
    EXPECT_EQ(rig.output("a.cpp", numbered_edit(number)), std::to_string(number));
  }
  EXPECT_TRUE(rig.cached_headers().empty());
}

TEST(Headers, ANameClashIsReportedAsItIsWithoutOne) {
  const std::string clash = "#include <cmath>\n#include <vector>\nint y1;\nint main() {}\n";
  Rig plain;
  const std::string log = plain.build("mine.cpp", clash, BuildMode::quick).log;
  EXPECT_THAT(log, HasSubstr("from mine.cpp:1"));

  Rig rig;
  rig.toolchain().start_batch({rig.source("mine.cpp", clash)}, BuildMode::quick);
  EXPECT_EQ(rig.build("mine.cpp", clash, BuildMode::quick).log, log);
  ASSERT_EQ(rig.cached_headers().size(), 1);
  // The header now comes from the cache, and was built in a folder that is gone.
  rig.restart();
  EXPECT_EQ(rig.build("mine.cpp", clash + "\n", BuildMode::quick).log, log);
}

TEST(Headers, MutantsGetTheirProgramsOwnAndTheCompilerReadsIt) {
  Rig rig;
  rig.course.languages["cpp"] = {.extra_flags = Words{"-H"}};  // Lists the headers that it parses.
  rig.toolchain().start_batch({rig.source("a.cpp", numbered_edit(0))}, BuildMode::quick);
  for (int number = 1; number <= 2; ++number, rig.restart()) {
    const Build build = rig.build("a.cpp", numbered_edit(number), BuildMode::quick);
    EXPECT_EQ(rig.run(build).output.text(), std::to_string(number));
    EXPECT_THAT(build.log, Not(HasSubstr("stl_vector.h")));
  }
  EXPECT_THAT(rig.build("a.cpp", numbered_edit(1)).log, HasSubstr("stl_vector.h"));
}

}  // namespace
}  // namespace judge::toolchain
