title: Cash Register
compare: {mode: ending, ignore_case: true}
submissions:
  prompts.py: AC
  prompts.c: AC
  forgets_nickels.py: WA
  never_refuses.py: WA
