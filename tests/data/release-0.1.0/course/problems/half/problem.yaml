title: Half
points: 100
limits:
  time: 2s
  memory: 128MB
  output: 8MB
  java:
    time: 2s
  pypy:
    time: 2s
  python:
    time: 2s
reference: ../../reference/half.py
validator: input_validators/validate.c
compare:
  ignore_case: true
  float: 0.0001
submissions:
  half.py: AC
  rounds_down.py: WA
