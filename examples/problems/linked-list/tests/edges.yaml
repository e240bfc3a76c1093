hidden: true
memory_check: true
cases:
  - name: remove from an empty list
    input: remove 4
  - name: remove neighbours at both ends
    input: push 5 push 5 push 8 push 5 push 5 remove 5
