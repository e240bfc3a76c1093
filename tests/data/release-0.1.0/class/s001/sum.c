#include <stdio.h>

int main(void) {
  long long a, b;
  if (scanf("%lld %lld", &a, &b) != 2) return 1;
#ifdef COURSE_FLAG
  printf("%lld\n", a + b);
#endif
  return 0;
}
