hidden: true
cases:
  - name: apart
    input: |
      0 2
      997 1000
  - name: one inside the other
    input: |
      10 90
      30 40
