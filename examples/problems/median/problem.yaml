title: Median and Spread
submissions:
  in_place.c: AC
  nth_element.cpp: AC
  Statistics.java: AC
  asks_for_numbers.py: AC
  upper_middle.py: WA
  no_spread.c: CE
