cases:
  - name: sample1
    input: |
      hello
    output: |
      HELLO
