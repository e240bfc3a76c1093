#include "model/limits.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

using namespace std::literals;

TEST(Units, ReadAsPeopleWriteThem) {
  EXPECT_EQ(to_string(Duration{420us}), "0.4 ms");
  EXPECT_EQ(to_string(Duration{250ms}), "250 ms");
  EXPECT_EQ(to_string(Duration{1500ms}), "1.5 s");
  EXPECT_EQ(to_string(Duration{2s}), "2 s");
  EXPECT_EQ(to_string(Bytes{12}), "12 bytes");
  EXPECT_EQ(to_string(kibibytes(1229)), "1.2 MB");
  EXPECT_EQ(to_string(mebibytes(512)), "512 MB");
}

}  // namespace
}  // namespace judge
