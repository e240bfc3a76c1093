#ifndef LIST_H
#define LIST_H

struct Node {
  int value;
  struct Node* next;
};

struct Node* list_push(struct Node* head, int value);
struct Node* list_remove(struct Node* head, int value);
void list_free(struct Node* head);

#endif
