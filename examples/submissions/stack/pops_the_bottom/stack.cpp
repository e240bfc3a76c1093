#include "stack.h"

void Stack::push(int value) { values_.push_back(value); }

int Stack::pop() {
  const int top = values_.front();
  values_.erase(values_.begin());
  return top;
}

int Stack::size() const { return static_cast<int>(values_.size()); }
