#include <stdio.h>

static void sort(int values[], int count) {
  for (int i = 1; i < count; ++i) {
    for (int j = i; j > 0 && values[j] < values[j - 1]; --j) {
      int moved = values[j];
      values[j] = values[j - 1];
      values[j - 1] = moved;
    }
  }
}

double median(int values[], int count) {
  sort(values, count);
  return (values[(count - 1) / 2] + (double)values[count / 2]) / 2;
}

int spread(int values[], int count) {
  sort(values, count);
  return values[count - 1] - values[0];
}

int main(void) {
  int values[] = {5, 1, 4};
  printf("The median is %f\n", median(values, 3));
  return 0;
}
