# The kinds of the set "heavy", from other seeds. Scored all or nothing, so that a slow solution
# costs one time limit and not one for each case.
weight: 10
scoring: all
hidden: true
cases:
  - name: crowded house
    generate: far 50 28-32 90-100 {seed}
    count: 3
  - name: few walls
    generate: far 50 3-15 50-100 {seed}
    count: 2
  - name: longest snake
    generate: stairs 49-50 100 0 {seed}
    count: 2
  - name: snake with short cuts
    generate: stairs 30-50 95-99 50 {seed}
  - name: open house
    generate: far 30-50 0-15 4-25 {seed}
    count: 4
  - name: doors anywhere
    generate: random 40-50 15-35 15-60 {seed}
    count: 3
  - name: maze with loops
    generate: maze 50 85-98 0-60 {seed}
    count: 2
