#include "toolchain/record.hpp"

#include "toolchain/rig.hpp"

namespace judge::toolchain {
namespace {

using namespace std::literals;

TEST(Record, HoldsAnyBytes) {
  Rig rig;
  const Record record{{"log", {"a\0b\xFF"s, ""}}, {"files", {"\0"s}}};
  save_record(rig.cache, digest_of("key"), record);
  EXPECT_EQ(load_record(rig.cache, digest_of("key")), record);
}

TEST(Record, AnEntryInAnotherFormatIsAMiss) {
  Rig rig;
  for (const std::string& bytes : {""s, "\0"s, "\0Main\0"s, "Main.c:1: error\0"s}) {
    rig.cache.put(digest_of("key"), Blob::from_text(bytes));
    EXPECT_FALSE(load_record(rig.cache, digest_of("key")));
  }
}

}  // namespace
}  // namespace judge::toolchain
