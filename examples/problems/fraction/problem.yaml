title: Fractions
files: [fraction.cpp]
provide: include
submissions:
  euclid: AC
  sign_in_denominator: WA
