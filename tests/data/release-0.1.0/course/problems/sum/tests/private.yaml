hidden: true
cases:
  - input: |
      8765432 5
