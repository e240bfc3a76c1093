#include "serve/routes/examples.hpp"

#include <utility>

namespace judge::serve {
namespace {

using report::Json;

Json example_as_json(const grade::PreparedCase& item) {
  const grade::CaseData& data = item.data;
  Json files = Json::array();
  for (const auto& [name, content] : data.files) files.push_back(name);
  const bool has_output = item.written->compares_output() && data.answer.size() > 0;
  return {{"case", example_name(item)},
          {"input", data.input.text()},
          {"output", has_output ? Json(data.answer.text()) : Json{}},
          {"args", data.args},
          {"code", item.written->code.values},
          {"files", std::move(files)}};
}

}  // namespace

Json examples_as_json(const ServedProblem& served) {
  bool takes_args = false;
  bool takes_code = false;
  for (const grade::PreparedCase& item : served.prepared().cases()) {
    takes_args = takes_args || !item.data.args.empty();
    takes_code = takes_code || item.data.has_code() || item.data.is_unit_test();
  }
  Json examples = Json::array();
  for (const auto* item : served.examples) examples.push_back(example_as_json(*item));
  return {
      {"takes_args", takes_args}, {"takes_code", takes_code}, {"examples", std::move(examples)}};
}

}  // namespace judge::serve
