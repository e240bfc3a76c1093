title: Split
points: 20
compare: {checker: check.c, protocol: testlib, args: 0}
