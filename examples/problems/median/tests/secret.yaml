weight: 60
hidden: true
cases:
  - code:
      c: printf("%.1f", median((int[]){-17}, 1));
      cpp: vector<int> values{-17}; printf("%.1f", median(values));
      java: System.out.printf("%.1f", median(new int[] {-17}));
      python: print(f"{median([-17]):.1f}")
  - code:
      c: printf("%.1f", median((int[]){52, -8, 52, 11, -30, 7}, 6));
      cpp: vector<int> values{52, -8, 52, 11, -30, 7}; printf("%.1f", median(values));
      java: System.out.printf("%.1f", median(new int[] {52, -8, 52, 11, -30, 7}));
      python: print(f"{median([52, -8, 52, 11, -30, 7]):.1f}")
  - code:
      c: printf("%d", spread((int[]){-21, -64, -35}, 3));
      cpp: vector<int> values{-21, -64, -35}; printf("%d", spread(values));
      java: System.out.printf("%d", spread(new int[] {-21, -64, -35}));
      python: print(spread([-21, -64, -35]))
