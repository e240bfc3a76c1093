#include "stack.h"

#include <cstdio>

Stack::~Stack() {
  while (top != nullptr) pop();
}

void Stack::push(int value) {
  top = new Node{value, top};
  count++;
}

int Stack::pop() {
  Node old = *top;
  delete top;
  top = old.below;
  count--;
  return old.value;
}

int main() {
  Stack stack;
  stack.push(1);
  std::printf("my test: %d\n", stack.pop());
}
