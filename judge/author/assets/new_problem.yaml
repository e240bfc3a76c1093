# Every key here is optional.
title: @title@
points: 100
limits:
  time: 1s         # CPU time; slower languages get an allowance on top
  memory: 256MB
compare: tokens    # or lines, exact, {float: 1e-6}, {checker: check.cpp}

# The answers come from reference/@reference@.

# aliases: [hw1]               # other names that students may give their files
# languages: [cpp, python]     # without this, all are allowed
# validator: validator.cpp     # reads an input and exits with 0 if it is legal
# generator: generator.cpp     # prints an input for cases such as `generate: 10 {seed}`
# submissions:                 # what `judge verify` expects of files in submissions/@id@/
#   overflows.cpp: WA
