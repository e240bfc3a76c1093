hidden: true
cases:
  - name: empty at first
    input: |
      size
  - name: used again after it was emptied
    input: |
      push 1
      pop
      push -2
      push 0
      pop
      size
      pop
