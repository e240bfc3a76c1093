#include <stdio.h>

int n, m, from[500], to[500], weight[500], distance[101];

void relax(int a, int b, int w) {
  if (distance[a] + w < distance[b]) distance[b] = distance[a] + w;
}

int main(void) {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < m; ++i) scanf("%d %d %d", &from[i], &to[i], &weight[i]);
  for (int v = 2; v <= n; ++v) distance[v] = 1000000;
  for (int round = 0; round < n; ++round) {
    for (int i = 0; i < m; ++i) {
      relax(from[i], to[i], weight[i]);
      relax(to[i], from[i], weight[i]);
    }
  }
  printf("%d\n", distance[n]);
}
