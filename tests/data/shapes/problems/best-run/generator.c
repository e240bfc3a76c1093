#include <stdio.h>
#include <stdlib.h>

// Arguments: the largest N, and a seed.
int main(int argc, char** argv) {
  if (argc != 3) return 1;
  srand((unsigned)atoi(argv[2]));
  int n = 1 + rand() % atoi(argv[1]);
  printf("%d\n", n);
  while (n-- > 0) printf("%d%c", rand() % 2000000001 - 1000000000, n > 0 ? ' ' : '\n');
}
