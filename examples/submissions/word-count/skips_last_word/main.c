#include "counts.h"

int main(void) {
  const struct counts counts = count_all(stdin);
  printf("%ld %ld %ld\n", counts.lines, counts.words, counts.characters);
}
