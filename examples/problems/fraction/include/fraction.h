#pragma once

#include <string>

class Fraction {
 public:
  Fraction(long numerator, long denominator);
  Fraction operator+(const Fraction& other) const;
  std::string text() const;

 private:
  long numerator_;
  long denominator_;
};
