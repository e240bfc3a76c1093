# N, then N integers. The answer is the largest sum of one or more neighbours.
reference: solution.c
validator: validator.c
generator: generator.c
stress: ["300 {seed}"]
cases:
  - input: |
      3
      4 5 6
