title: Guess
points: 10
reference: search.c
compare: {interactor: talk.c, protocol: kattis}
cases:
  - input: 1
  - input: 6
