#include "grade/cached_results.hpp"

#include <nlohmann/json.hpp>
#include <tuple>

// A record is CBOR. Each value is an array of its fields, which reads faster than an object does.
namespace judge::grade {
namespace {

using Record = nlohmann::json;

// Each list of fields is used for both writing and reading, so the two cannot come to differ.
auto fields_of(Excerpt& e) {
  return std::tie(e.text, e.first_line, e.first_column, e.total_bytes, e.cut_after);
}
auto fields_of(TextPosition& p) { return std::tie(p.line, p.column, p.offset, p.length); }
auto fields_of(Difference& d) { return std::tie(d.expected, d.output); }
auto fields_of(Evidence& e) {
  return std::tie(e.input, e.expected, e.output, e.errors, e.difference, e.output_digest, e.signal,
                  e.exit_code, e.idle, e.stack_overflow, e.huge_arrays, e.args, e.files, e.code,
                  e.pattern, e.input_name, e.output_name);
}
auto fields_of(CaseRun& r) {
  return std::tie(r.verdict, r.credit, r.usage.cpu, r.usage.wall, r.usage.memory.count, r.message,
                  r.evidence, r.after_timeouts);
}

template <typename Value>
Record to_record(Value value) {
  if constexpr (std::is_same_v<Value, Duration>) {
    return value.count();
  } else if constexpr (std::is_same_v<Value, std::map<std::string, Excerpt>>) {
    auto excerpts = Record::object();
    for (auto& [name, excerpt] : value) excerpts[name] = to_record(std::move(excerpt));
    return excerpts;
  } else if constexpr (requires { *value; }) {
    return value ? to_record(*value) : Record{};
  } else if constexpr (requires { fields_of(value); }) {
    return std::apply(
        [](auto&... fields) { return Record::array({to_record(std::move(fields))...}); },
        fields_of(value));
  } else {
    return value;
  }
}

template <typename Value>
void read_record(const Record& record, Value& value) {
  if constexpr (std::is_same_v<Value, Duration>) {
    value = Duration{record.get<Duration::rep>()};
  } else if constexpr (std::is_same_v<Value, std::shared_ptr<const Evidence>>) {
    std::optional<Evidence> evidence;
    read_record(record, evidence);
    if (evidence) value = std::make_shared<const Evidence>(std::move(*evidence));
  } else if constexpr (std::is_same_v<Value, std::map<std::string, Excerpt>>) {
    for (const auto& item : record.items()) read_record(item.value(), value[item.key()]);
  } else if constexpr (requires { value.emplace(); }) {
    if (!record.is_null()) read_record(record, value.emplace());
  } else if constexpr (requires { fields_of(value); }) {
    std::size_t index = 0;
    std::apply([&](auto&... fields) { (read_record(record.at(index++), fields), ...); },
               fields_of(value));
  } else {
    record.get_to(value);
  }
}

}  // namespace

std::string encode(const CachedResults& results) {
  auto runs = Record::object();
  for (const auto& [digest, run] : results.runs) runs[digest] = to_record(run);
  std::string bytes;
  Record::to_cbor(Record::array({results.compile_logs, std::move(runs)}), bytes);
  return bytes;
}

std::optional<CachedResults> decode_cached_results(std::string_view bytes) {
  try {
    const auto record = Record::from_cbor(bytes);
    CachedResults results;
    record.at(0).get_to(results.compile_logs);
    for (const auto& run : record.at(1).items()) read_record(run.value(), results.runs[run.key()]);
    return results;
  } catch (const Record::exception&) {
    return std::nullopt;
  }
}

}  // namespace judge::grade
