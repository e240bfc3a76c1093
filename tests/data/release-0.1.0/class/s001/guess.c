#include <stdio.h>

int main(void) {
  char reply;
  for (int guess = 4, step = 2;; step /= 2) {
    printf("%d\n", guess);
    fflush(stdout);
    if (scanf(" %c", &reply) != 1 || reply == '=') return 0;
    guess += reply == '<' ? -step : step;
  }
}
