#include <stdio.h>
#include <string.h>

#include "list.h"

int main(void) {
  struct Node* head = NULL;
  char command[16];
  int value;
  while (scanf("%15s %d", command, &value) == 2) {
    head = strcmp(command, "push") == 0 ? list_push(head, value) : list_remove(head, value);
  }
  printf("list:");
  for (const struct Node* node = head; node != NULL; node = node->next) printf(" %d", node->value);
  printf("\n");
  list_free(head);
  return 0;
}
