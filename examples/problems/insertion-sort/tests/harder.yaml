hidden: true
weight: 60
needs: [samples, method]
cases:
  - input: 7
  - input: 2 2 1 1 2
  - {input: 9 8 7 6 5 4 3 2 1 0 -1, weight: 2}
