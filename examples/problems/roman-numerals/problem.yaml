title: Roman Numerals
files: [roman.py]
submissions:
  by_digit: AC
  never_subtracts: WA
