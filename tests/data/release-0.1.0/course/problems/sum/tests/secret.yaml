weight: 10
hidden: true
scoring: all
cases:
  - input_file: stored.in
    output_file: stored.out
  - generate: 100000 {seed}
    count: 3
  - name: written answer
    input: 7654321 1
    output: 7654322
