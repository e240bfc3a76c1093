/* Linked into sanitized programs, as C or as C++, to make up for the /proc that they lack. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A course's flags may ask for a prototype of every function. */
const char* __asan_default_options(void);
const char* __ubsan_default_options(void);
int __real_main(int count, char** words);
int __wrap_main(int count, char** words);

#ifndef MORE_ASAN_OPTIONS
#define MORE_ASAN_OPTIONS ""
#endif

/* The sanitizers read their environment variables from /proc. Finding leaks needs ptrace, and a
   failed assertion should show its stack too. Freed memory that ASan holds back counts against the
   memory limit. */
const char* __asan_default_options(void) {
  return "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=16" MORE_ASAN_OPTIONS;
}
const char* __ubsan_default_options(void) { return "print_stacktrace=1"; }

static int word_count;

/* The program may have its own `exit`, so RTLD_NEXT looks past it. */
static void* run_main(void* words) {
  union {
    void* address;
    void (*call)(int);
  } library_exit;
  library_exit.address = dlsym(RTLD_NEXT, "exit");
  library_exit.call(__real_main(word_count, (char**)words));
  return NULL;
}

/* ASan finds the first thread's stack in /proc too. Without its bounds, it cannot name a local
   array or show where memory was freed, and it reports false errors after an exception. The new
   thread gets the stack limit that the sandbox set, which ends before the memory limit does. */
int __wrap_main(int count, char** words) {
  pthread_t thread;
  word_count = count;
  if (pthread_create(&thread, NULL, run_main, words) != 0) run_main(words);
  return pthread_join(thread, NULL);
}

#ifdef __cplusplus
}
#endif
