// Debian has no static fmt library. Compiled with its inline functions kept, this file is one.
#define FMT_HEADER_ONLY
#include <fmt/format.h>
