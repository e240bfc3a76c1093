#include "fraction.h"

#include <gtest/gtest.h>

TEST(Fraction, IsReduced) { EXPECT_EQ(Fraction(6, 8).text(), "3/4"); }

TEST(Fraction, Adds) { EXPECT_EQ((Fraction(1, 2) + Fraction(3, 2)).text(), "2"); }

TEST(Fraction, HasItsSignOnTop) { EXPECT_EQ(Fraction(1, -2).text(), "-1/2"); }
