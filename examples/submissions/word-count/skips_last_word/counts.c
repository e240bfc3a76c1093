#include "counts.h"

#include <ctype.h>

struct counts count_all(FILE* file) {
  struct counts counts = {0, 0, 0};
  for (int previous = ' ', c; (c = fgetc(file)) != EOF; previous = c) {
    counts.characters++;
    if (c == '\n') counts.lines++;
    if (!isspace(previous) && isspace(c)) counts.words++;
  }
  return counts;
}
