#include <stdio.h>
#include <stdlib.h>

char joined[101][101];

// Arguments: N, M and a seed. The first N - 1 edges form a tree.
int main(int argc, char** argv) {
  if (argc != 4) return 1;
  const int n = atoi(argv[1]), m = atoi(argv[2]);
  srand((unsigned)atoi(argv[3]));
  printf("%d %d\n", n, m);
  for (int made = 0; made < m;) {
    const int a = made < n - 1 ? made + 2 : 2 + rand() % (n - 1), b = 1 + rand() % (a - 1);
    if (joined[a][b]) continue;
    joined[a][b] = 1;
    ++made;
    const int turned = rand() % 2;
    printf("%d %d %d\n", turned ? b : a, turned ? a : b, 1 + rand() % 1000);
  }
}
