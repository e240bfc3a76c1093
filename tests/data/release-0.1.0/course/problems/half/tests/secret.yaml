hidden: true
cases:
  - input: |
      1001
    output: |
      500.5
  - input: |
      -8
    output: |
      -4
