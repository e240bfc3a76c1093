// Usage: generator BOUND SEED. Both numbers come straight from the seed, so another seed shows.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  if (argc != 3) return 1;
  const long long bound = atoll(argv[1]), seed = atoll(argv[2]);
  printf("%lld %lld\n", seed % bound, seed / bound % bound);
  return 0;
}
