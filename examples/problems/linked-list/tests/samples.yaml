memory_check: true
cases:
  - name: push
    input: push 1 push 2 push 3
  - name: remove from the middle
    input: push 1 push 2 push 3 remove 2
