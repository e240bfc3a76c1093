#include "fraction.h"

#include <numeric>
#include <stdexcept>

Fraction::Fraction(long numerator, long denominator) {
  if (denominator == 0) throw std::invalid_argument{"the denominator is 0"};
  const long divisor = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
  numerator_ = numerator / divisor;
  denominator_ = denominator / divisor;
}

Fraction Fraction::operator+(const Fraction& other) const {
  return {numerator_ * other.denominator_ + other.numerator_ * denominator_,
          denominator_ * other.denominator_};
}

std::string Fraction::text() const {
  const std::string top = std::to_string(numerator_);
  return denominator_ == 1 ? top : top + "/" + std::to_string(denominator_);
}
