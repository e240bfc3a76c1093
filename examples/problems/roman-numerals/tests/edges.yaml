hidden: true
cases:
  - unit: test_edges.py
