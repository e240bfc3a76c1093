hidden: true
cases:
  - unit: edges_test.cpp
