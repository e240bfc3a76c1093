#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/cache.hpp"

namespace judge::toolchain {

// A few short texts as one entry of the cache. Zero bytes separate them, so none may hold one.
using Record = std::vector<std::string>;

std::optional<Record> load_record(const Cache& cache, const Digest& key);
void save_record(Cache& cache, const Digest& key, const Record& record);

}  // namespace judge::toolchain
