#include "grade/harness.hpp"

#include <map>

#include "model/secrecy.hpp"

namespace judge::grade {
namespace {

Digest digest_of_parts(const Harness& harness) {
  Hasher hasher;
  hasher.add(fingerprint(harness.provided)).add(key_of(harness.memory_check, harness.secret));
  for (const auto& code : harness.code) {
    hasher.add(std::ssize(code.values));
    for (const auto& [language, text] : code.values) hasher.add(language).add(text);
  }
  if (const auto& unit = harness.unit) {
    hasher.add(key_of("unit", unit->file.filename().string(), unit->content.digest()));
  }
  return hasher.finish();
}

// A `code` case's harness gets its code later, when all who share it are known.
std::shared_ptr<Harness> new_harness(const TestSet& set, const Case& one) {
  const bool has_text = !set.provided.empty() || !one.code.empty() || one.unit;
  if (!one.runs_program() || one.is_void() || (!has_text && !set.memory_check)) return nullptr;
  auto harness = std::make_shared<Harness>(Harness{.provided = set.provided,
                                                   .memory_check = set.memory_check,
                                                   .unit = one.unit,
                                                   .secret = has_text && is_secret(set)});
  harness->digest = digest_of_parts(*harness);
  return harness;
}

}  // namespace

std::shared_ptr<const Harness> harness_of(const TestSet& set, const Case& one) {
  return new_harness(set, one);
}

std::vector<HarnessUse> harnesses_of(const std::vector<TestSet>& sets) {
  std::map<std::pair<Digest, bool>, std::shared_ptr<Harness>> shared;
  std::vector<HarnessUse> uses;
  for (const TestSet& set : sets) {
    for (const Case& one : set.cases) {
      HarnessUse& use = uses.emplace_back();
      auto made = new_harness(set, one);
      if (!made) continue;
      const auto& harness =
          shared.try_emplace({made->digest, one.code.empty()}, made).first->second;
      use = {harness, harness->code.size()};
      if (!one.code.empty()) harness->code.push_back(one.code);
    }
  }
  for (const auto& [key, harness] : shared) harness->digest = digest_of_parts(*harness);
  return uses;
}

Digest fingerprint(const Provided& provided) {
  Hasher hasher;
  for (const auto& [language, folder] : provided.values) {
    hasher.add(language).add(folder.files.digest());
  }
  return hasher.finish();
}

toolchain::Source with_harness(toolchain::Source source, const Harness* harness) {
  if (harness == nullptr) return source;
  if (const auto* folder = harness->provided.find(source.language)) {
    source.provided = source.provided.with(folder->files);
  }
  if (!harness->code.empty()) source.code.emplace();
  for (const auto& code : harness->code) {
    const std::string* text = code.find(source.language);
    if (text == nullptr) throw JudgeError{"a case has no code for " + source.language};
    source.code->push_back(*text);
  }
  if (const auto& unit = harness->unit) {
    source.unit_file = unit->file.filename();
    source.provided = source.provided.with({source.unit_file, unit->content});
  }
  return source;
}

}  // namespace judge::grade
