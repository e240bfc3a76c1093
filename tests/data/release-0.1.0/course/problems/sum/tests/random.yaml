weight: 5
validator_args: 100000
cases:
  - name: medium
    generate: 100000 {seed}
    count: 3
  - generate: [1000, "{seed}"]
