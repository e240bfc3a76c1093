#include <cstdio>
#include <cstring>

#include "stack.h"

int main() {
  Stack stack;
  char command[8];
  int value = 0;
  while (std::scanf("%7s", command) == 1) {
    if (std::strcmp(command, "push") == 0 && std::scanf("%d", &value) == 1) stack.push(value);
    if (std::strcmp(command, "pop") == 0) std::printf("%d\n", stack.pop());
    if (std::strcmp(command, "size") == 0) std::printf("%d\n", stack.size());
  }
}
