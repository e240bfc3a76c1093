# Every answer from 1 to 10, escapes that are just too long, and the rare kinds of tilt.
weight: 15
cases:
  - name: 1 tilt
    generate: tilts 6-10 6-10 1 {seed}
  - name: 2 tilts
    generate: tilts 6-10 6-10 2 {seed}
  - name: 3 tilts
    generate: tilts 6-10 6-10 3 {seed}
  - name: 4 tilts
    generate: tilts 6-10 6-10 4 {seed}
  - name: 5 tilts
    generate: tilts 6-10 6-10 5 {seed}
  - name: 6 tilts
    generate: tilts 6-10 6-10 6 {seed}
  - name: 7 tilts
    generate: tilts 6-10 6-10 7 {seed}
  - name: 8 tilts
    generate: tilts 6-10 6-10 8 {seed}
  - name: 9 tilts
    generate: tilts 6-10 6-10 9 {seed}
  - name: exactly 10 tilts is allowed
    generate: tilts 6-10 6-10 10 {seed}
    count: 3
  - name: exactly 11 tilts is too many
    generate: tilts 6-10 6-10 11 {seed}
    count: 3
  - name: far more than 10 tilts
    generate: tilts 9-10 9-10 12-18 {seed}
    count: 2
  - name: needs a tilt in which only blue moves
    generate: blue 5-10 5-10 4-10 {seed}
    count: 4
  - name: needs one marble to stop the other
    generate: contact 5-10 5-10 4-10 {seed}
    count: 4
  - name: wide board
    generate: tilts 4 10 3-7 {seed}
    count: 2
  - name: tall board
    generate: tilts 10 4 3-7 {seed}
    count: 2
