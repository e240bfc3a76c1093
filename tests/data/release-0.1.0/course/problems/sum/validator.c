// Accepts two integers whose size is at most the last argument.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  const long long bound = atoll(argv[argc - 1]);
  long long a, b;
  char extra;
  if (scanf("%12lld %12lld %c", &a, &b, &extra) == 2 && llabs(a) <= bound && llabs(b) <= bound) {
    return 0;
  }
  fprintf(stderr, "expected two integers of size at most %lld\n", bound);
  return 1;
}
