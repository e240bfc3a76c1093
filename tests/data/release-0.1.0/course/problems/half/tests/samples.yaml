cases:
  - input: |
      3
    output: |
      1.5
