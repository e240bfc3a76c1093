title: Sum
aliases: [addition]
points: 60
limits:
  time: 2s
  memory: 128MB
  output: 1MB
  python: {time: 6s}
compare: tokens
languages: [c, python, c99]
validator:
  - {file: validator.c, args: 2000000000}
generator: generator.c
stress:
  - 9 {seed}
submissions:
  subtracts.c: [WA, RE]
