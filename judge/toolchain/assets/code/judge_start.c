/* Starts a program for `code` cases in place of its own main. It is compiled as C or as C++. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

/*declarations*/
static void (*const cases[])(void) = {/*cases*/ 0};

/* For the streams of C++. */
void judge_flush_streams(void) __attribute__((weak));

/* A sanitized program has its own __wrap_main, which calls judge_start. */
int __wrap_main(int count, char** words) __attribute__((weak));
int judge_start(int count, char** words);

static long input, output, nothing;

/* A submission may have a global called `open` or `dup`, which would replace the library's. */
static void use_streams(long from, long to) {
  if (judge_flush_streams) judge_flush_streams();
  fflush(stdout);
  syscall(SYS_dup3, from, 0, 0);
  syscall(SYS_dup3, to, 1, 0);
  clearerr(stdin);
}

static void end_case(void) { use_streams(nothing, nothing); }

/* The constructors and destructors of globals are no part of a case. */
__attribute__((constructor(101))) static void put_streams_aside(void) {
  input = syscall(SYS_dup, 0);
  output = syscall(SYS_dup, 1);
  nothing = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDWR);
  syscall(SYS_dup3, nothing, 0, 0);
  syscall(SYS_dup3, nothing, 1, 0);
}

int judge_start(int count, char** words) {
  const char* digit = getenv("JUDGE_CODE");
  int index = 0;
  (void)count;
  (void)words;
  if (!digit) return 0;
  for (; *digit; ++digit) index = 10 * index + (*digit - '0');
  use_streams(input, output);
  atexit(end_case);
  cases[index]();
  return 0;
}

int __wrap_main(int count, char** words) { return judge_start(count, words); }

#ifdef __cplusplus
}
#endif
