// The reports that the release wrote can still be merged, converted and compared.
#include <gmock/gmock.h>

#include "release/release.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class ReleaseReports : public Release {
 protected:
  Json merge(const std::string& files, int exit_code = 1) {
    return Json::parse(judge("merge --format json " + files, exit_code).out);
  }
};

TEST_F(ReleaseReports, MergingOneReportLosesNothing) {
  for (const std::string name : {"class.json", "class-explained.json"}) {
    EXPECT_THAT(differences(stored(name), merge("outputs/" + name), Match::exact), IsEmpty())
        << name;
  }
  // The program in this report passed its tests, and `merge` goes by the verdict.
  EXPECT_THAT(differences(stored("stress.json"), merge("outputs/stress.json", 0), Match::exact),
              IsEmpty());
}

TEST_F(ReleaseReports, StoredShardsMergeIntoTheWholeReport) {
  const Json merged = merge("outputs/class-shard-2.json outputs/class-shard-1.json");
  EXPECT_THAT(differences(stored("class.json"), merged, Match::exact), IsEmpty());
}

TEST_F(ReleaseReports, AStoredShardMergesWithAFreshOne) {
  judge(grade_class + " --shard 2/2 --report fresh.json", 1);
  // `merge` refuses shards of different versions. The digests are what must agree here.
  Json old = stored("class-shard-1.json");
  old["judge"] = Json::parse(folder.read("fresh.json"))["judge"];
  folder.write("old.json", old.dump());
  EXPECT_THAT(differences(stored("class.json"), merge("old.json fresh.json"), Match::any_machine),
              IsEmpty());
}

TEST_F(ReleaseReports, AStoredReportGivesTheSameSheets) {
  expect_same_columns(folder.read("outputs/class.csv"),
                      judge("merge outputs/class.json --format csv", 1).out);
  judge("merge outputs/class-explained.json --gradebook gradebook.csv", 1);
  EXPECT_EQ(folder.read("gradebook.graded.csv"), folder.read("outputs/gradebook.csv"));
}

TEST_F(ReleaseReports, SinceFindsOnlyWhatChanged) {
  const std::string regrade = grade_class + " --since outputs/class.json";
  EXPECT_THAT(judge(regrade, 1).out, HasSubstr("0 changed, 20 unchanged"));

  folder.write("class/s004/sum.c", folder.read("class/s001/sum.c"));
  const std::string changes = judge(regrade, 1).out;
  EXPECT_THAT(changes, HasSubstr("1 changed, 19 unchanged"));
  EXPECT_THAT(changes, HasSubstr("another file"));
}

}  // namespace
}  // namespace judge::test
