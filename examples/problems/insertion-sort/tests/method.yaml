weight: 20
cases:
  - name: no library sort
    forbid: [sorted, .sort(, heapq, bisect]
    weight: 3
  - name: a while loop
    require: [while]
