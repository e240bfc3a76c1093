#include "grade/ledger.hpp"

#include <cstring>
#include <type_traits>

// Fields are copied as they lie in memory: only the build that wrote a ledger ever reads it.
namespace judge::grade {
namespace {

struct FieldWriter {
  template <typename Value>
  void operator()(const Value& value) {
    static_assert(std::is_trivially_copyable_v<Value>);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void operator()(const std::string& text) {
    (*this)(text.size());
    bytes += text;
  }

  std::string bytes{};
};

struct FieldReader {
  std::string_view take(std::size_t count) {
    intact = intact && count <= bytes.size();
    const auto taken = bytes.substr(0, intact ? count : 0);
    bytes.remove_prefix(taken.size());
    return taken;
  }
  template <typename Value>
  void operator()(Value& value) {
    const auto taken = take(sizeof value);
    if (intact) std::memcpy(&value, taken.data(), sizeof value);
  }
  void operator()(bool& flag) { flag = take(1) == "\1"; }
  void operator()(std::string& text) { text = take(next<std::size_t>()); }
  template <typename Value>
  Value next() {
    Value value{};
    (*this)(value);
    return value;
  }

  std::string_view bytes{};
  bool intact = true;
};

// One list of fields serves both directions, so that they cannot drift apart.
template <typename Transfer, typename AnyEvidence>
void transfer_evidence(Transfer& field, AnyEvidence& evidence) {
  for (auto* excerpt : {&evidence.input, &evidence.expected, &evidence.output, &evidence.errors}) {
    field(excerpt->text);
    field(excerpt->first_line);
    field(excerpt->first_column);
    field(excerpt->total_bytes);
    field(excerpt->cut_after);
  }
  field(evidence.output_digest);
  field(evidence.signal);
  field(evidence.exit_code);
  field(evidence.idle);
}

template <typename Transfer, typename AnyAttempt>
void transfer_attempt(Transfer& field, AnyAttempt& attempt) {
  field(attempt.verdict);
  field(attempt.usage);
  field(attempt.message);
}

}  // namespace

std::string encode(const Ledger& ledger) {
  FieldWriter write;
  write(ledger.compile_log);
  for (const auto& [digest, attempt] : ledger.attempts) {
    write(digest);
    transfer_attempt(write, attempt);
    write(attempt.evidence != nullptr);
    if (!attempt.evidence) continue;
    transfer_evidence(write, *attempt.evidence);
    write(attempt.evidence->difference.has_value());
    if (attempt.evidence->difference) write(*attempt.evidence->difference);
  }
  return std::move(write.bytes);
}

std::optional<Ledger> decode_ledger(std::string_view bytes) {
  FieldReader read{bytes};
  Ledger ledger{.compile_log = read.next<std::string>()};
  while (read.intact && !read.bytes.empty()) {
    auto& attempt = ledger.attempts[read.next<Digest>()];
    transfer_attempt(read, attempt);
    if (!read.next<bool>()) continue;
    Evidence evidence;
    transfer_evidence(read, evidence);
    if (read.next<bool>()) evidence.difference = read.next<Difference>();
    attempt.evidence = std::make_shared<const Evidence>(std::move(evidence));
  }
  if (!read.intact) return std::nullopt;
  return ledger;
}

}  // namespace judge::grade
