#include "toolchain/record.hpp"

#include <nlohmann/json.hpp>

// A record is stored as CBOR. Its texts are byte strings, because CBOR's text must be UTF-8.
namespace judge::toolchain {

std::optional<Record> load_record(const Cache& cache, const Digest& key) {
  const auto entry = cache.get(key);
  if (!entry) return std::nullopt;
  try {
    const auto fields = nlohmann::json::from_cbor(entry->text());
    Record record;
    for (const auto& [name, texts] : fields.get_ref<const nlohmann::json::object_t&>()) {
      for (const auto& text : texts) {
        record[name].emplace_back(text.get_binary().begin(), text.get_binary().end());
      }
    }
    return record;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

void save_record(Cache& cache, const Digest& key, const Record& record) {
  auto fields = nlohmann::json::object();
  for (const auto& [name, texts] : record) {
    for (const auto& text : texts) {
      fields[name].push_back(nlohmann::json::binary({text.begin(), text.end()}));
    }
  }
  std::string bytes;
  nlohmann::json::to_cbor(fields, bytes);
  cache.put(key, Blob::from_text(std::move(bytes)));
}

}  // namespace judge::toolchain
