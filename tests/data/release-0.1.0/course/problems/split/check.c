// Accepts two parts that add up to the input and are each at least the last argument.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  const int least = atoi(argv[argc - 1]);
  int n, a, b;
  if (fscanf(fopen(argv[1], "r"), "%d", &n) != 1) return 3;
  if (fscanf(fopen(argv[2], "r"), "%d %d", &a, &b) == 2 && a + b == n && a >= least && b >= least) {
    return 0;
  }
  fprintf(stderr, "expected two parts of %d, each at least %d\n", n, least);
  return 1;
}
