// Functions that the built-in libraries take from a glibc newer than Ubuntu 22.04's, which is 2.35.

#include <sys/random.h>

#include <cerrno>
#include <cstdarg>
#include <cstdint>
#include <cstdlib>

extern "C" {

// From 2.36.
void arc4random_buf(void* buffer, std::size_t size) noexcept {
  for (auto* next = static_cast<char*>(buffer); size > 0;) {
    const ssize_t got = ::getrandom(next, size, 0);
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) std::abort();
    next += got;
    size -= static_cast<std::size_t>(got);
  }
}

std::uint32_t arc4random() noexcept {
  std::uint32_t value = 0;
  arc4random_buf(&value, sizeof value);
  return value;
}

// From 2.38 the headers turn these calls into ones that also read "0b101". The older ones will do.
#define JUDGE_USE_OLDER(Result, name)                                       \
  Result older_##name(const char*, char**, int) __asm__(#name);             \
  Result __isoc23_##name(const char* text, char** end, int base) noexcept { \
    return older_##name(text, end, base);                                   \
  }

JUDGE_USE_OLDER(long, strtol)
JUDGE_USE_OLDER(long long, strtoll)
JUDGE_USE_OLDER(unsigned long, strtoul)
JUDGE_USE_OLDER(unsigned long long, strtoull)
JUDGE_USE_OLDER(std::intmax_t, strtoimax)
JUDGE_USE_OLDER(std::uintmax_t, strtoumax)

int older_vsscanf(const char*, const char*, std::va_list) __asm__("__isoc99_vsscanf");
int __isoc23_sscanf(const char* text, const char* format, ...) noexcept {
  std::va_list arguments;
  va_start(arguments, format);
  const int count = older_vsscanf(text, format, arguments);
  va_end(arguments);
  return count;
}
}
