- input: |
    the quick brown fox
    jumps
