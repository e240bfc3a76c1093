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
  head->next = list_remove(head->next, value);
  return head->value == value ? head->next : head;
}

void list_free(struct Node* head) {
  while (head != NULL) {
    struct Node* next = head->next;
    free(head);
    head = next;
  }
}
