#include "list.h"

#include <stdlib.h>

struct Node* list_push(struct Node* head, int value) {
  struct Node* node = malloc(sizeof *node);
  node->value = value;
  node->next = head;
  return node;
}

struct Node* list_remove(struct Node* head, int value) {
  for (struct Node** link = &head; *link != NULL;) {
    struct Node* node = *link;
    if (node->value == value) {
      *link = node->next;
      free(node);
    } else {
      link = &node->next;
    }
  }
  return head;
}

void list_free(struct Node* head) {
  while (head != NULL) {
    struct Node* next = head->next;
    free(head);
    head = next;
  }
}
