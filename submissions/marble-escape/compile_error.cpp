// Does not compile: it uses std::queue without including <queue>.

#include <cstdio>

int main() {
  std::queue<int> positions;
  positions.push(0);
  std::printf("%d\n", positions.front());
}
