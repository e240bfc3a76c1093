#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char** argv) {
  if (argc != 3) {
    puts("usage: averages SCORES REPORT");
    return 1;
  }
  FILE* scores = fopen(argv[1], "r");
  if (scores == NULL) {
    printf("cannot open %s\n", argv[1]);
    return 2;
  }
  FILE* report = fopen(argv[2], "w");
  int students = 0;
  char line[1000];
  while (fgets(line, sizeof line, scores) != NULL) {
    const char* id = strtok(line, " \n");
    int sum = 0;
    int count = 0;
    for (const char* word; (word = strtok(NULL, " \n")) != NULL; ++count) sum += atoi(word);
    if (count == 0) continue;
    fprintf(report, "%s %d\n", id, sum / count);
    ++students;
  }
  fclose(scores);
  fclose(report);
  printf("%d\n", students);
  return 0;
}
