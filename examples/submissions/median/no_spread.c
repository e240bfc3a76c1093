#include <stdlib.h>

static int compare(const void* a, const void* b) {
  return (*(const int*)a > *(const int*)b) - (*(const int*)a < *(const int*)b);
}

double median(int values[], int count) {
  qsort(values, count, sizeof(int), compare);
  return (values[(count - 1) / 2] + (double)values[count / 2]) / 2;
}
