#include <ctype.h>
#include <stdio.h>

int main(void) {
  int lines = 0, words = 0, characters = 0, in_word = 0, c;
  while ((c = getchar()) != EOF) {
    characters++;
    lines += c == '\n';
    words += !in_word && !isspace(c);
    in_word = !isspace(c);
  }
  printf("%d %d %d\n", lines, words, characters);
  return 0;
}
