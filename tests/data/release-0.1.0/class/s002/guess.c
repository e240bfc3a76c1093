#include <stdio.h>

int main(void) {
  char reply;
  for (int guess = 1; guess <= 3; ++guess) {
    printf("%d\n", guess);
    fflush(stdout);
    if (scanf(" %c", &reply) != 1 || reply == '=') break;
  }
  return 0;
}
