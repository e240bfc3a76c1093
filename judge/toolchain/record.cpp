#include "toolchain/record.hpp"

namespace judge::toolchain {

std::optional<Record> load_record(const Cache& cache, const Digest& key) {
  const auto entry = cache.get(key);
  if (!entry) return std::nullopt;
  const std::string bytes = entry->text();
  Record record;
  for (std::size_t at = 0; at < bytes.size(); at += record.back().size() + 1) {
    record.emplace_back(&bytes[at]);
  }
  return record;
}

void save_record(Cache& cache, const Digest& key, const Record& record) {
  std::string bytes;
  for (const auto& field : record) bytes.append(field).push_back('\0');
  cache.put(key, Blob::from_text(std::move(bytes)));
}

}  // namespace judge::toolchain
