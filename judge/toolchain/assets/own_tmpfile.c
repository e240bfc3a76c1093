/* Linked, as C or as C++, into a program that mentions tmpfile(). The C library's version always
   uses /tmp, but a program can write only in its working folder. */
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A course's flags may hide these, which are not part of ISO C. */
int make_unique_file(char* name) __asm__("mkstemp");
FILE* stream_of_descriptor(int descriptor, const char* mode) __asm__("fdopen");

/* A program's own function of this name wins. */
FILE* own_tmpfile(void) __asm__("tmpfile") __attribute__((weak));

FILE* own_tmpfile(void) {
  char name[] = "tmpfile-XXXXXX";
  const int descriptor = make_unique_file(name);
  if (descriptor < 0) return NULL;
  remove(name);
  return stream_of_descriptor(descriptor, "w+");
}

#ifdef __cplusplus
}
#endif
