cases:
  - name: both zero
    input: |
      0 0
