#include "stack.h"

void Stack::push(int value) { values_.push_back(value); }

int Stack::pop() {
  const int top = values_.back();
  values_.pop_back();
  return top;
}

int Stack::size() const { return static_cast<int>(values_.size()); }
