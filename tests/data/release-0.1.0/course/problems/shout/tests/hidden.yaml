hidden: true
cases:
  - input: |
      a b
    output: |
      A B
