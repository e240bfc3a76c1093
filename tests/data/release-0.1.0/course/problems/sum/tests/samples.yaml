# Type inputs only: the reference gives the answers. A case may also have an `output`,
# which the reference must then agree with.
#
# Each file in this folder is a set of cases. A set can have these keys too:
# weight: 40      # its share of the points; without this, its number of cases
# scoring: all    # no points unless every case passes
# hidden: true    # students see only verdicts
cases:
  - name: small numbers
    input: |
      2 3
  - name: a negative number
    input: |
      -7 4
  - name: the sum needs more than 32 bits
    input: |
      2000000000 2000000000
