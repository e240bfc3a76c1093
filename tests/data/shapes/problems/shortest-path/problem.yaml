# N and M, then the M weighted edges of a connected simple graph. The answer is the length of the
# shortest path from vertex 1 to vertex N.
reference: solution.c
validator: validator.c
generator: generator.c
stress: ["40 80 {seed}"]
cases:
  - input: |
      2 1
      1 2 7
