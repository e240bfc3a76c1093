weight: 40
cases:
  - code:
      c: printf("%.1f", median((int[]){3, 1, 2}, 3));
      cpp: vector<int> values{3, 1, 2}; printf("%.1f", median(values));
      java: System.out.printf("%.1f", median(new int[] {3, 1, 2}));
      python: print(f"{median([3, 1, 2]):.1f}")
  - code:
      c: printf("%.1f", median((int[]){4, 1, 3, 2}, 4));
      cpp: vector<int> values{4, 1, 3, 2}; printf("%.1f", median(values));
      java: System.out.printf("%.1f", median(new int[] {4, 1, 3, 2}));
      python: print(f"{median([4, 1, 3, 2]):.1f}")
  - code:
      c: printf("%d", spread((int[]){3, 9, 4}, 3));
      cpp: vector<int> values{3, 9, 4}; printf("%d", spread(values));
      java: System.out.printf("%d", spread(new int[] {3, 9, 4}));
      python: print(spread([3, 9, 4]))
