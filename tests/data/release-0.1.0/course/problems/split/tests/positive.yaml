checker_args: 1
cases:
  - input: 2
