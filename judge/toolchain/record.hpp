#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/cache.hpp"

namespace judge::toolchain {

// Named lists of texts, kept as one entry of the cache. A text may hold any bytes.
using Record = std::map<std::string, std::vector<std::string>>;

// Returns nothing if the entry is missing or is not a record.
std::optional<Record> load_record(const Cache& cache, const Digest& key);
void save_record(Cache& cache, const Digest& key, const Record& record);

}  // namespace judge::toolchain
