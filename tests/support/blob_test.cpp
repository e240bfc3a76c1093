#include "support/blob.hpp"

#include <gtest/gtest.h>

#include "harness/harness.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

TEST(Blob, MovesToAFileWhenLargeAndRemovesItAfterwards) {
  std::string text;
  BlobWriter writer;
  for (int number = 0; number < 100'000; ++number) {
    text += std::to_string(number);
    writer.write(std::to_string(number));
  }
  auto blob = writer.finish();
  const auto file = blob.file();
  EXPECT_TRUE(fs::exists(file));
  EXPECT_EQ(blob.digest(), digest_of(text));
  EXPECT_EQ(blob.slice(200'000, 10), text.substr(200'000, 10));
  blob = {};
  EXPECT_FALSE(fs::exists(file));
}

TEST(Blob, NeverPassesOffAShortenedFileAsWhole) {
  const test::Folder folder;
  folder.write("input", "12345");
  const auto blob = Blob::from_file(folder / "input");
  folder.write("input", "12");
  EXPECT_THROW(static_cast<void>(blob.text()), JudgeError);
}

TEST(Digest, KeepsFieldsApart) { EXPECT_NE(key_of("ab", "c"), key_of("a", "bc")); }

}  // namespace
}  // namespace judge
