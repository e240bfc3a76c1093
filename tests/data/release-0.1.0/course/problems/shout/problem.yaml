title: shout
points: 100
limits:
  time: 1s
  memory: 256MB
  output: 64MB
compare: lines
