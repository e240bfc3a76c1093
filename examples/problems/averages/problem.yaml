title: Class Averages
submissions:
  with_stdio.c: AC
  always_exits_0.py: WA
