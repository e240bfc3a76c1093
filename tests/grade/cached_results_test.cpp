#include "grade/cached_results.hpp"

#include <gtest/gtest.h>

namespace judge::grade {
namespace {

using namespace std::literals;

TEST(CachedResults, KeepAnyBytesAndRefuseAnIncompleteRecord) {
  const auto bytes = "not UTF-8: \xFF\0\xC3"s;
  const Evidence evidence{.output = {.text = bytes, .first_line = 3, .cut_after = true},
                          .difference = Difference{.output = {.line = 4, .length = 2}},
                          .signal = 11,
                          .stack_overflow = true};
  const CachedResults results{
      .compile_logs = {{"harness", bytes}},
      .runs = {{"passed", {.verdict = Verdict::accepted, .credit = 1, .usage = {1ms, 2ms, {3}}}},
               {"failed",
                {.verdict = Verdict::wrong_answer,
                 .credit = 0.25,
                 .message = bytes,
                 .evidence = std::make_shared<Evidence>(evidence)}}}};
  const std::string record = encode(results);
  const auto read = decode_cached_results(record).value();
  EXPECT_EQ(encode(read), record);
  EXPECT_EQ(read.compile_logs.at("harness"), bytes);
  EXPECT_EQ(read.runs.at("passed").usage.wall, 2ms);
  EXPECT_EQ(read.runs.at("passed").evidence, nullptr);
  const CaseRun& failed = read.runs.at("failed");
  EXPECT_EQ(failed.credit, 0.25);
  EXPECT_EQ(failed.evidence->output.text, bytes);
  EXPECT_EQ(failed.evidence->difference.value().output.line, 4);
  EXPECT_TRUE(failed.evidence->stack_overflow);

  for (std::size_t size = 0; size < record.size(); ++size) {
    EXPECT_FALSE(decode_cached_results(record.substr(0, size))) << size;
  }
}

}  // namespace
}  // namespace judge::grade
