#include <stdio.h>

int parent[101];
char joined[101][101];

int root(int v) { return parent[v] == 0 ? v : root(parent[v]); }

int main(void) {
  int n, m, a, b, w;
  if (scanf("%d %d", &n, &m) != 2 || getchar() != '\n') return 1;
  if (n < 2 || n > 100 || m < 1 || m > 500) return 1;
  int parts = n;
  while (m-- > 0) {
    if (scanf("%d %d %d", &a, &b, &w) != 3 || getchar() != '\n') return 1;
    if (a < 1 || a > n || b < 1 || b > n || a == b || w < 1 || w > 1000 || joined[a][b]) return 1;
    joined[a][b] = joined[b][a] = 1;
    if (root(a) == root(b)) continue;
    parent[root(a)] = root(b);
    --parts;
  }
  return parts != 1 || getchar() != EOF;
}
