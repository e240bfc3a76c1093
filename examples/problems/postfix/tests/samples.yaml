- input: |
    3 4 + 2 *
    1 +
  output: |
    14
    error
