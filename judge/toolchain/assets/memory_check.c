/* Put before sanitized_start.c for a program whose memory is checked. LeakSanitizer needs ptrace, which
   the sandbox refuses, so this keeps its own table of the blocks that are in use.

   It writes these lines to standard error, which grade/sanitizers/leaks.cpp reads:

     ==memory check== started
     ==memory check== leak BYTES BLOCKS LINE FILE    for each file that allocated a block still in use
     ==memory check== no lines                       if the program cannot look up its own lines
     ==memory check== ended

   LINE is the one that leaked the most in that file. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __cplusplus
#include <iostream>
extern "C" {
#endif

/* A program may test for a refused allocation. Each different stack of calls is kept for ever, and a
   recursion has very many. */
#define MORE_ASAN_OPTIONS ":allocator_may_return_null=1:malloc_context_size=18"

#define UNCHECKED __attribute__((no_sanitize_address))

int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t),
                                              void (*)(const volatile void*));
int __sanitizer_get_ownership(const volatile void* block);
size_t __sanitizer_get_allocated_size(const volatile void* block);
void __sanitizer_symbolize_pc(void* code, const char* format, char* text, size_t size);
void __sanitizer_set_report_fd(void* descriptor);
size_t __asan_get_alloc_stack(void* block, void** frames, size_t most, int* thread);

/* A program may give a library function's name to a function or a variable of its own, such as
   `strcmp` or `mmap`. So nothing here is called by its name. RTLD_NEXT looks past the program. */
#define FIND(pointer, name) ((pointer) = (__typeof__(pointer))dlsym(RTLD_NEXT, name))

/* These are found at the start, since dlsym may allocate and so cannot be used in the hooks. */
static struct {
  long (*system_call)(long number, ...);
  int (*print)(int descriptor, const char* format, ...);
  long (*to_number)(const char* text, char** end, int base);
  size_t (*length)(const char* text);
  int (*compare)(const char* one, const char* other);
  char* (*search)(const char* text, const char* part);
  char* (*duplicate)(const char* text);
} libc;

static void find_libc(void) {
  FIND(libc.system_call, "syscall");
  FIND(libc.print, "dprintf");
  FIND(libc.to_number, "strtol");
  FIND(libc.length, "strlen");
  FIND(libc.compare, "strcmp");
  FIND(libc.search, "strstr");
  FIND(libc.duplicate, "strdup");
}

/* A copy of standard error, which the program may close or redirect. */
static int report = 2;

static void* zeroed_pages(size_t bytes) {
  void* pages = (void*)libc.system_call(SYS_mmap, 0L, bytes, (long)(PROT_READ | PROT_WRITE),
                                        (long)(MAP_PRIVATE | MAP_ANONYMOUS), -1L, 0L);
  if (pages == MAP_FAILED) __builtin_trap();
  return pages;
}

/* The blocks in use, as a hash set with linear probing. Its size is a power of two. */
static uintptr_t* blocks;
static size_t slot_count, block_count;
static char locked, ended;

UNCHECKED static size_t hash(uintptr_t address) { return address * 0x9E3779B97F4A7C15u >> 28; }

UNCHECKED static size_t slot_of(uintptr_t block) {
  size_t slot = hash(block) & (slot_count - 1);
  while (blocks[slot] != 0 && blocks[slot] != block) slot = (slot + 1) & (slot_count - 1);
  return slot;
}

UNCHECKED static void grow_table(void) {
  uintptr_t* old = blocks;
  size_t slot, old_count = slot_count;
  slot_count = old_count == 0 ? 1024 : 2 * old_count;
  blocks = (uintptr_t*)zeroed_pages(slot_count * sizeof *blocks);
  for (slot = 0; slot < old_count; ++slot) {
    if (old[slot] != 0) blocks[slot_of(old[slot])] = old[slot];
  }
  if (old != NULL) libc.system_call(SYS_munmap, old, old_count * sizeof *old);
}

/* Returns 0, without the lock, once the program has ended. The table then stays as it is. */
UNCHECKED static int lock_table(void) {
  while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) libc.system_call(SYS_sched_yield);
  if (!ended) return 1;
  __atomic_clear(&locked, __ATOMIC_RELEASE);
  return 0;
}

UNCHECKED static void on_allocate(const volatile void* block, size_t size) {
  (void)size;
  if (!lock_table()) return;
  if (2 * ++block_count > slot_count) grow_table();
  blocks[slot_of((uintptr_t)block)] = (uintptr_t)block;
  __atomic_clear(&locked, __ATOMIC_RELEASE);
}

UNCHECKED static void on_free(const volatile void* block) {
  size_t slot;
  if (!lock_table()) return;
  slot = slot_of((uintptr_t)block);
  if (blocks[slot] != 0) {
    --block_count;
    blocks[slot] = 0;
    while (blocks[slot = (slot + 1) & (slot_count - 1)] != 0) {
      const uintptr_t moved = blocks[slot];
      blocks[slot] = 0;
      blocks[slot_of(moved)] = moved;
    }
  }
  __atomic_clear(&locked, __ATOMIC_RELEASE);
}

__attribute__((constructor(101))) static void start_check(void) {
  find_libc();
  report = (int)libc.system_call(SYS_fcntl, 2L, (long)F_DUPFD, 100L);
  if (report < 0) report = 2;
  __sanitizer_set_report_fd((void*)(intptr_t)report);
  grow_table();
  __sanitizer_install_malloc_and_free_hooks(on_allocate, on_free);
  libc.print(report, "==memory check== started\n");
}

static int is_in_shared_library(const void* address) {
  Dl_info found, own;
  return dladdr(address, &found) && dladdr(&report, &own) && found.dli_fbase != own.dli_fbase;
}

/* A block belongs to the innermost caller that is not a helper, such as std::vector's code. */
enum Caller { HELPER, LIBRARY, SOURCE };

/* One call in the program, with what it leaked. */
struct Site {
  void* code;
  enum Caller caller;
  char* file;
  int line;
  size_t bytes, blocks;
};

enum { SITE_SLOTS = 1 << 16, MOST_FRAMES = 32 };
static struct Site* sites;

/* Without lines every block would seem to be a library's, and so no leak would be found. */
__attribute__((noinline)) static void require_lines(void) {
  static char asked, line[64];
  if (asked) return;
  asked = 1;
  __sanitizer_symbolize_pc(__builtin_return_address(0), "%l", line, sizeof line);
  if (libc.to_number(line, NULL, 10) == 0) libc.print(report, "\n==memory check== no lines");
}

UNCHECKED static void look_up(struct Site* site) {
  static char text[1 << 14];
  char* file;
  size_t at;
  site->caller = LIBRARY;
  if (is_in_shared_library(site->code)) return;
  require_lines();
  for (at = 0; at < sizeof text; ++at) text[at] = '\0';
  /* The address is that of the call's last byte, and the function expects the next one. */
  __sanitizer_symbolize_pc((char*)site->code + 1, "%l %s", text, sizeof text - 2);
  /* There is one string for each function that was inlined here, and then an empty one. */
  for (file = text; *file != '\0' && site->caller != SOURCE; file += libc.length(file) + 1) {
    site->line = (int)libc.to_number(file, &file, 10);
    if (site->line == 0) return;
    site->file = libc.duplicate(++file);
    /* Only the machine's own headers have absolute paths. */
    site->caller = file[0] == '/' || libc.search(file, __FILE__) != NULL ? HELPER : SOURCE;
  }
}

static struct Site* site_at(void* code) {
  size_t slot = hash((uintptr_t)code), tries;
  for (tries = 0; tries < SITE_SLOTS; ++tries) {
    struct Site* site = &sites[slot++ % SITE_SLOTS];
    if (site->code == NULL) {
      site->code = code;
      look_up(site);
    }
    if (site->code == code) return site;
  }
  return NULL;
}

static int charge_to_its_site(void* block) {
  void* frames[MOST_FRAMES];
  int thread;
  size_t frame, count = __asan_get_alloc_stack(block, frames, MOST_FRAMES, &thread);
  /* The first frame is the allocator itself. */
  for (frame = 1; frame < count; ++frame) {
    struct Site* site = site_at(frames[frame]);
    if (site == NULL || site->caller == LIBRARY) break;
    if (site->caller == HELPER) continue;
    site->bytes += __sanitizer_get_allocated_size(block);
    ++site->blocks;
    return 1;
  }
  return 0;
}

/* Reports the file of the site in `first`, and takes all of that file's sites off the list. */
static void report_file(size_t first) {
  const struct Site* worst = &sites[first];
  size_t slot, bytes = 0, count = 0;
  for (slot = first; slot < SITE_SLOTS; ++slot) {
    struct Site* site = &sites[slot];
    if (site->blocks == 0 || libc.compare(site->file, worst->file) != 0) continue;
    if (site->bytes > worst->bytes || (site->bytes == worst->bytes && site->line < worst->line)) {
      worst = site;
    }
    bytes += site->bytes;
    count += site->blocks;
    site->blocks = 0;
  }
  libc.print(report, "\n==memory check== leak %lu %lu %d %s", (unsigned long)bytes,
             (unsigned long)count, worst->line, worst->file);
}

#ifdef __cplusplus
extern "C++" {
/* The standard streams are never destroyed, so they would keep a facet that the program made with
   `new` and handed over. A buffer of the program's own may be gone by now. */
template <typename Stream>
static void drop_locale(Stream& stream) {
  stream.std::ios_base::imbue(std::locale::classic());
  if (is_in_shared_library(stream.rdbuf())) stream.rdbuf()->pubimbue(std::locale::classic());
}

static void drop_locales() {
  const std::ios_base::Init streams;
  std::locale::global(std::locale::classic());
  drop_locale(std::cin), drop_locale(std::cout), drop_locale(std::cerr), drop_locale(std::clog);
  drop_locale(std::wcin), drop_locale(std::wcout), drop_locale(std::wcerr), drop_locale(std::wclog);
}
}
#else
static void drop_locales(void) {}
#endif

/* This runs after the destructors of the program's global objects. */
__attribute__((destructor(101))) static void end_check(void) {
  size_t slot;
  int found = 0;
  drop_locales();
  if (!lock_table()) return;
  ended = 1;
  __atomic_clear(&locked, __ATOMIC_RELEASE);

  sites = (struct Site*)zeroed_pages(SITE_SLOTS * sizeof *sites);
  for (slot = 0; slot < slot_count; ++slot) {
    if (blocks[slot] != 0) found |= charge_to_its_site((void*)blocks[slot]);
  }
  for (slot = 0; found && slot < SITE_SLOTS; ++slot) {
    if (sites[slot].blocks != 0) report_file(slot);
  }
  libc.print(report, "\n==memory check== ended\n");
}

/* The rest replaces functions of the C library. A program's own function of the same name wins. */
#define REPLACES(name) __asm__(#name) __attribute__((weak))

void checked_exit(int code) REPLACES(_exit);
void checked_iso_exit(int code) REPLACES(_Exit);
void checked_quick_exit(int code) REPLACES(quick_exit);

static void check_and_exit(int code) {
  if (libc.system_call == NULL) find_libc();
  end_check();
  libc.system_call(SYS_exit_group, (long)code);
}

void checked_exit(int code) { check_and_exit(code); }
void checked_iso_exit(int code) { check_and_exit(code); }
void checked_quick_exit(int code) { check_and_exit(code); }

/* These functions hand their caller a block to free. It is copied into one that is allocated here,
   so that it belongs to the caller and not to the library. */
ssize_t checked_getdelim(char** line, size_t* size, int end, FILE* stream) REPLACES(getdelim);
ssize_t checked_getline(char** line, size_t* size, FILE* stream) REPLACES(getline);
int checked_vasprintf(char** text, const char* format, va_list values) REPLACES(vasprintf);
int checked_asprintf(char** text, const char* format, ...) REPLACES(asprintf);
char* checked_strndup(const char* text, size_t most) REPLACES(strndup);
char* checked_realpath(const char* path, char* buffer) REPLACES(realpath);

/* If the block is the sanitizer's, then so are malloc and free. */
static char* taken_over(char* block) {
  size_t at, size;
  char* copy;
  if (block == NULL || !__sanitizer_get_ownership(block)) return block;
  size = __sanitizer_get_allocated_size(block);
  copy = (char*)malloc(size);
  if (copy == NULL) return block;
  for (at = 0; at < size; ++at) copy[at] = block[at];
  free(block);
  return copy;
}

#define LIBRARY_FUNCTION(name) ((__typeof__(&checked_##name))dlsym(RTLD_NEXT, #name))

static ssize_t read_line(char** line, size_t* size, int end, FILE* stream) {
  const char* before = *line;
  const ssize_t length = __getdelim(line, size, end, stream);
  if (*line != before) *line = taken_over(*line);
  return length;
}

static int format_text(char** text, const char* format, va_list values) {
  const int length = LIBRARY_FUNCTION(vasprintf)(text, format, values);
  if (length >= 0) *text = taken_over(*text);
  return length;
}

ssize_t checked_getdelim(char** line, size_t* size, int end, FILE* stream) {
  return read_line(line, size, end, stream);
}

ssize_t checked_getline(char** line, size_t* size, FILE* stream) {
  return read_line(line, size, '\n', stream);
}

int checked_vasprintf(char** text, const char* format, va_list values) {
  return format_text(text, format, values);
}

int checked_asprintf(char** text, const char* format, ...) {
  va_list values;
  int length;
  va_start(values, format);
  length = format_text(text, format, values);
  va_end(values);
  return length;
}

char* checked_strndup(const char* text, size_t most) {
  return taken_over(LIBRARY_FUNCTION(strndup)(text, most));
}

char* checked_realpath(const char* path, char* buffer) {
  char* found = LIBRARY_FUNCTION(realpath)(path, buffer);
  return buffer == NULL ? taken_over(found) : found;
}

/* The sanitizer's own library calls these by name to look up lines. A name that is hidden here is
   hidden in the whole program, so that library cannot see the program's own `open` or `mmap`. A hidden
   name must be defined, so each passes its arguments on, which are at most six words. */
#define HIDE(name)                                                                                \
  long hidden_##name(long, long, long, long, long, long) REPLACES(name)                           \
      __attribute__((visibility("hidden")));                                                      \
  long hidden_##name(long a, long b, long c, long d, long e, long f) {                            \
    static long (*real)(long, long, long, long, long, long);                                      \
    if (real == NULL) FIND(real, #name);                                                          \
    return real(a, b, c, d, e, f);                                                                \
  }

HIDE(close)
HIDE(fcntl)
HIDE(fstat)
HIDE(getpagesize)
HIDE(lstat)
HIDE(mmap)
HIDE(munmap)
HIDE(open)
HIDE(pipe)
HIDE(readlink)
HIDE(strrchr)

#ifdef __cplusplus
}
#endif
