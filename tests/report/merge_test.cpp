#include "report/merge.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "gradebook/samples.hpp"
#include "report/formats.hpp"
#include "report/render.hpp"
#include "support/error.hpp"

namespace judge::test {
namespace {

using Parts = std::vector<report::ReportFile>;

Parts two_shards() {
  Parts parts{{"2.json", report_of({accepted("s1", "max"), wrong("s2")})},
              {"1.json", report_of({wrong("s1")})}};
  parts[0].report.shard = {2, 2, "class"};
  parts[1].report.shard = {1, 2, "class"};
  for (auto& part : parts) part.report.skipped = {{"a.pdf", "a PDF", ""}};
  return parts;
}

TEST(Merge, GivesTheReportOfOneRun) {
  auto whole = report_of({accepted("s1", "max"), wrong("s1"), wrong("s2")});
  whole.skipped = {{"a.pdf", "a PDF", ""}};
  EXPECT_EQ(render(report::merge(two_shards()), report::Format::json),
            render(whole, report::Format::json));
}

TEST(Merge, KeepsTheLongInputsOfEveryShard) {
  auto parts = two_shards();
  parts[0].report.problems["sum"].inputs = {{"samples/1", "a"}, {"samples/2", "b"}};
  parts[1].report.problems["sum"].inputs = {{"samples/2", "b"}, {"samples/3", "c"}};
  EXPECT_EQ(report::merge(parts).problems.at("sum").inputs.size(), 3U);
}

TEST(Merge, IsPartialIfAnyShardWas) {
  auto parts = two_shards();
  parts[0].report.sandbox = SandboxLevel::partial;
  EXPECT_EQ(report::merge(parts).sandbox, SandboxLevel::partial);
}

TEST(Merge, JoinsWholeRunsOnDifferentStudentsOnly) {
  const report::ReportFile first{"a.json", report_of({wrong("s1")})};
  EXPECT_EQ(report::merge({first, {"b.json", report_of({wrong("s2")})}}).submissions.size(), 2U);
  EXPECT_THROW(report::merge({first, first}), UserError);
}

TEST(Merge, RefusesShardsThatAreNotOneWholeRun) {
  const std::pair<std::function<void(Parts&)>, const char*> cases[] = {
      {[](Parts& parts) { parts.pop_back(); }, "a shard is missing: 1/2"},
      {[](Parts& parts) { parts.push_back(parts[0]); }, "shard 2/2 is repeated"},
      {[](Parts& parts) { parts[1].report.problems["sum"].digest = "x"; }, "the course differs"},
      {[](Parts& parts) {
         parts[1].report.shard = {1, 2, "x"};
       },
       "other submissions"},
      {[](Parts& parts) {
         parts[1].report.shard = {1, 3, "class"};
       },
       "one of 3 shards"},
      {[](Parts& parts) { parts[1].report.shard.reset(); }, "a shard and a whole run"},
      {[](Parts& parts) { parts[1].report.judge_version = "9"; }, "judge 9 wrote"},
      {[](Parts& parts) { parts[1].report.revealed = true; }, "--reveal"},
  };
  for (const auto& [spoil, why] : cases) {
    auto parts = two_shards();
    spoil(parts);
    EXPECT_THAT([&] { report::merge(parts); },
                testing::ThrowsMessage<UserError>(testing::HasSubstr(why)));
  }
}

}  // namespace
}  // namespace judge::test
