- input: |
    push 4
    push 7
    size
    pop
    pop
