# The two lines may be anywhere in the output here, as long as they are in order.
hidden: true
compare: {mode: contains, ignore_case: true}
cases:
  - input: |
      75
      75
  - input: |
      1
      100
  - input: |
      485
      500
