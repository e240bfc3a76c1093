#include "support/cache.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "harness/harness.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  return files;
}

TEST(Cache, GivesBackSmallAndLargeValues) {
  const test::Folder folder;
  Cache cache{folder.path()};
  for (const std::size_t size : {0, 5, 1'000'000}) {
    const std::string value(size, 'x');
    EXPECT_FALSE(cache.get(digest_of(value)));
    cache.put(digest_of(value), Blob::from_text(value));
    EXPECT_EQ(cache.get(digest_of(value)).value().text(), value);
  }
}

TEST(Cache, TakesAnyDamageForAMiss) {
  const test::Folder folder;
  Cache cache{folder.path()};
  cache.put(key_of("other"), Blob::from_text("43"));
  const auto other = files_below(folder.path()).at(0);
  const auto other_entry = read_file(other);
  fs::remove(other);
  cache.put(key_of("answer"), Blob::from_text("42"));
  const auto file = files_below(folder.path()).at(0);
  const auto entry = read_file(file);
  const auto start = entry.substr(0, entry.size() - 1);
  for (const auto& damaged : {std::string{}, start, start + "3", entry + "0", other_entry}) {
    write_file(file, damaged);
    EXPECT_FALSE(cache.get(key_of("answer")));
  }
}

TEST(Cache, ChecksEntriesUsedInPlace) {
  const test::Folder folder;
  Cache cache{folder.path()};
  cache.put_in_place(key_of("header"), Blob::from_text("abc"));
  const auto file = cache.get_in_place(key_of("header")).value();
  EXPECT_EQ(read_file(file), "abc");
  write_file(file, "abd");
  EXPECT_FALSE(cache.get_in_place(key_of("header")));
}

TEST(Cache, DoesWithoutAFolderThatItCannotWrite) {
  const test::Folder folder;
  folder.write("file", "");
  Cache cache{folder / "file/cache"};
  cache.put(key_of("a"), Blob::from_text("1"));
  EXPECT_FALSE(cache.get(key_of("a")));
}

TEST(Cache, StaysWithinItsCapacityAndEvictsOnlyItsOwnFiles) {
  const test::Folder folder;
  folder.write("thesis.txt", "mine");
  constexpr std::uint64_t capacity = 1 << 20;
  for (int round = 0; round < 40; ++round) {
    Cache{folder.path(), capacity}.put(key_of(round), Blob::from_text(std::string(100'000, 'x')));
    std::uint64_t total = 0;
    for (const auto& file : files_below(folder.path())) total += fs::file_size(file);
    ASSERT_LE(total, capacity);
  }
  EXPECT_TRUE(Cache{folder.path()}.get(key_of(39)));
  EXPECT_EQ(folder.read("thesis.txt"), "mine");
}

TEST(Cache, EvictsWhileItIsStillInUse) {
  const test::Folder folder;
  constexpr std::uint64_t capacity = 1 << 20;
  Cache cache{folder.path(), capacity};
  for (int round = 0; round < 200; ++round) {
    cache.put(key_of(round), Blob::from_text(std::string(20'000, 'x')));
    std::uint64_t total = 0;
    for (const auto& file : files_below(folder.path())) total += fs::file_size(file);
    ASSERT_LE(total, capacity + capacity / 16);
  }
  EXPECT_TRUE(cache.get(key_of(199)));
}

TEST(Cache, ReadersSeeWholeValuesWhileOthersWrite) {
  const test::Folder folder;
  std::vector<std::jthread> threads;
  for (const char letter : {'a', 'b', 'c'}) {
    threads.emplace_back([&folder, letter] {
      Cache cache{folder.path()};
      for (int round = 0; round < 50; ++round) {
        cache.put(key_of("shared"), Blob::from_text(std::string(50'000, letter)));
        const auto value = cache.get(key_of("shared")).value().text();
        ASSERT_EQ(value, std::string(50'000, value.at(0)));
      }
    });
  }
}

}  // namespace
}  // namespace judge
