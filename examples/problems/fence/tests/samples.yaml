- input: |
    7 10
    4 8
