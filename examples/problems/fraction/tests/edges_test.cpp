#include <gtest/gtest.h>

#include <stdexcept>

#include "fraction.h"

TEST(Edges, Zero) { EXPECT_EQ(Fraction(0, -5).text(), "0"); }

TEST(Edges, ZeroOverZero) { EXPECT_THROW(Fraction(0, 0), std::invalid_argument); }
