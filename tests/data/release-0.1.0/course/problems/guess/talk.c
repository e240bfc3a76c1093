// Allows three guesses at a number from 1 to 7, and answers each with <, > or =.
#include <stdio.h>

int main(int argc, char** argv) {
  int secret, guess;
  if (argc < 2 || fscanf(fopen(argv[1], "r"), "%d", &secret) != 1) return 1;
  for (int turn = 0; turn < 3 && scanf("%d", &guess) == 1; ++turn) {
    puts(secret < guess ? "<" : secret > guess ? ">" : "=");
    fflush(stdout);
    if (guess == secret) return 42;
  }
  fputs("the number was not found in three guesses\n", stderr);
  return 43;
}
