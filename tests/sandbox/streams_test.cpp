#include <gmock/gmock.h>

#include "sandbox/probe.hpp"

namespace judge::sandbox {
namespace {

Outcome run_with_input(const std::vector<std::string>& actions, const Blob& input,
                       const Kernel& kernel = probe_kernel()) {
  Request request = probe(actions);
  request.input = input;
  return Runner{Policy::required, kernel}.run(request);
}

TEST(Streams, InputCanBeReadInEveryUsualWay) {
  const test::Folder folder;
  folder.write("input", "1 2\n");
  const std::vector<std::vector<std::string>> ways{
      {"cat"}, {"reopen", "cat"}, {"cat-file=/dev/stdin"}, {"map-input"}};
  for (const Kernel& kernel : kernels_to_try()) {
    for (const Blob& input : {Blob::from_text("1 2\n"), Blob::from_file(folder / "input")}) {
      for (const auto& way : ways) {
        EXPECT_EQ(run_with_input(way, input, kernel).output.text(), "1 2\n")
            << way[0] << ", ABI " << kernel.landlock_abi;
      }
    }
  }
}

TEST(Streams, InputCannotBeChanged) {
  const test::Folder folder;
  folder.write("input", "1 2\n");
  for (const Kernel& kernel : kernels_to_try()) {
    for (const Blob& input : {Blob::from_text("1 2\n"), Blob::from_file(folder / "input")}) {
      const Outcome outcome = run_with_input(
          {"write=/dev/stdin", "truncate-by-reading=/dev/stdin", "fchmod=/dev/stdin", "cat"}, input,
          kernel);
      EXPECT_THAT(outcome.output.text(), testing::MatchesRegex("(E[A-Z]+\n){3}1 2\n"));
    }
  }
}

TEST(Streams, LargeInputMayBeIgnoredOrReadLate) {
  BlobWriter writer;
  const std::string megabyte(1 << 20, '7');
  for (int i = 0; i < 50; ++i) writer.write(megabyte);
  const Blob input = writer.finish();

  EXPECT_TRUE(run_with_input({}, input).succeeded());
  const Outcome late = run_with_input({"flood=1000000", "cat"}, input);
  EXPECT_TRUE(late.succeeded());
  EXPECT_EQ(late.output.size(), 1000000 + input.size());
  EXPECT_FALSE(late.output.in_memory());
}

TEST(Streams, ArgumentsArriveAsTheyWere) {
  const std::string word = "-a 'b' \"합\" $HOME " + std::string(100'000, 'x');
  const std::string say = "say=" + word;
  const Outcome outcome = Runner{}.run(probe({say, say, say, "say="}));
  EXPECT_TRUE(outcome.output.text() == word + "\n" + word + "\n" + word + "\n\n");
}

}  // namespace
}  // namespace judge::sandbox
