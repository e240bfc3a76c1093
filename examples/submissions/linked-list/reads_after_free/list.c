#include "list.h"

#include <stdlib.h>

struct Node* list_push(struct Node* head, int value) {
  struct Node* node = malloc(sizeof *node);
  node->value = value;
  node->next = head;
  return node;
}

struct Node* list_remove(struct Node* head, int value) {
  if (head == NULL) return NULL;
  struct Node* rest = list_remove(head->next, value);
  if (head->value == value) {
    free(head);
    return rest;
  }
  head->next = rest;
  return head;
}

void list_free(struct Node* head) {
  for (struct Node* node = head; node != NULL; node = node->next) free(node);
}
