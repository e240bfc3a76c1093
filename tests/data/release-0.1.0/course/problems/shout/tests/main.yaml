cases:
  - input: |
      two
      lines
    output: |
      TWO
      LINES
