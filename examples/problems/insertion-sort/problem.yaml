title: Insertion Sort
languages: [python]
submissions:
  by_swaps.py: AC
  calls_sorted.py: WA
  skips_first_place.py: WA
