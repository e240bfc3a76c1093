#include <gmock/gmock.h>

#include "sandbox/probe.hpp"

namespace judge::sandbox {
namespace {

using namespace std::literals;

Dialogue talk(const std::vector<std::string>& submission,
              const std::vector<std::string>& interactor) {
  Request student = probe(submission);
  student.idle_limit = 200ms;
  student.limits.output = mebibytes(4);
  Request jury = probe(interactor, Role::tool);
  jury.idle_limit = 100ms;
  return Runner{}.converse(student, jury);
}

TEST(Dialogue, RunsToItsEnd) {
  const Dialogue dialogue = talk({"ask=10000"}, {"answer"});
  EXPECT_TRUE(dialogue.submission.succeeded());
  EXPECT_TRUE(dialogue.interactor.succeeded());
  EXPECT_FALSE(dialogue.interactor_ended_first);
  EXPECT_THAT(dialogue.submission.output.text(), testing::StartsWith("0\n1\n2\n"));
  EXPECT_EQ(dialogue.submission.output.size(), 32U << 10);
}

TEST(Dialogue, SaysWhoEndedFirstEveryTime) {
  for (int round = 0; round < 30; ++round) {
    const Dialogue rejected = talk({"say=illegal", "need-line"}, {"need-line", "exit=1"});
    EXPECT_TRUE(rejected.interactor_ended_first);
    EXPECT_EQ(rejected.interactor.exit_code, 1);

    const Dialogue crashed = talk({"assert=0"}, {"need-line"});
    EXPECT_FALSE(crashed.interactor_ended_first);
    EXPECT_EQ(crashed.submission.ending, Ending::signalled);
  }
}

TEST(Dialogue, StoppedProgramEndsFirstHoweverSlowlyItDies) {
  // Freeing this much memory takes longer than the interactor needs to read the line and end.
  Request student = probe({"take=200", "say=over the limit", "need-line"});
  student.limits.memory = mebibytes(256);
  student.limits.output = Bytes{4};
  const Dialogue dialogue = Runner{}.converse(student, probe({"need-line", "exit=1"}, Role::tool));
  EXPECT_EQ(dialogue.submission.ending, Ending::output_limit);
  EXPECT_FALSE(dialogue.interactor_ended_first);
}

TEST(Dialogue, WritingToAPartnerThatHasGoneIsHarmless) {
  EXPECT_TRUE(talk({"cat", "say=late", "sleep=20", "say=later"}, {}).submission.succeeded());
  EXPECT_TRUE(talk({}, {"cat", "say=late", "sleep=20", "say=later"}).interactor.succeeded());
}

TEST(Dialogue, DeadlockIsTheSubmissionsIdleTime) {
  for (const auto* both_do : {"cat", "flood=1000000"}) {
    const Dialogue dialogue = talk({both_do}, {both_do});
    EXPECT_EQ(dialogue.submission.ending, Ending::idle_limit) << both_do;
    EXPECT_TRUE(dialogue.interactor.succeeded()) << both_do;
    EXPECT_FALSE(dialogue.interactor_ended_first) << both_do;
  }
}

TEST(Dialogue, WaitingForABusyInteractorIsNotIdleTime) {
  EXPECT_TRUE(talk({"ask=1"}, {"answer=400"}).submission.succeeded());
}

TEST(Dialogue, ClosedOutputReachesThePartner) {
  const Dialogue dialogue = talk({"cat"}, {"say=all", "close-output", "need-line"});
  EXPECT_TRUE(dialogue.submission.succeeded());
  EXPECT_TRUE(dialogue.interactor.succeeded());
}

TEST(Dialogue, InteractorThatNeverEndsIsStopped) {
  EXPECT_EQ(talk({}, {"sleep=20000"}).interactor.ending, Ending::idle_limit);
}

TEST(Dialogue, OutputLimitHolds) {
  EXPECT_EQ(talk({"flood=100000000000"}, {}).submission.ending, Ending::output_limit);
}

}  // namespace
}  // namespace judge::sandbox
