# Small houses of every kind.
weight: 10
cases:
  - name: tiny house
    generate: random 2-4 0-30 30-70 {seed}
    count: 4
  - name: doors anywhere
    generate: random 5-7 10-30 30-50 {seed}
    count: 4
  - name: doors far apart
    generate: far 6-9 15-30 25-40 {seed}
    count: 6
  - name: maze with a few loops
    generate: maze 9-13 90 20 {seed}
    count: 4
