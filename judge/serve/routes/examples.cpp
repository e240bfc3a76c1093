#include "serve/routes/examples.hpp"

#include <fmt/core.h>

#include <utility>

namespace judge::serve {
namespace {

using report::Json;

constexpr std::size_t most_examples = 3;
constexpr std::size_t longest_example = 4 << 10;

Json example_as_json(const grade::PreparedCase& item) {
  const grade::CaseData& data = item.data;
  Json files = Json::array();
  for (const auto& [name, content] : data.files) files.push_back(name);
  const bool has_output = item.written->compares_output() && data.answer.size() > 0;
  return {{"case", fmt::format("{}/{}", item.set->name, item.number)},
          {"input", data.input.text()},
          {"output", has_output ? Json(data.answer.text()) : Json{}},
          {"args", data.args},
          {"code", item.written->code.values},
          {"files", std::move(files)}};
}

}  // namespace

Json examples_as_json(const grade::PreparedProblem& prepared, Show show) {
  // An interactor's input is what the program has to find out, so it is no example.
  const bool shows_cases = show != Show::verdict && !prepared.problem().comparison.interactor;
  const TestSet* first_set = nullptr;
  bool takes_args = false;
  bool takes_code = false;
  Json examples = Json::array();
  for (const grade::PreparedCase& item : prepared.cases()) {
    const grade::CaseData& data = item.data;
    takes_args = takes_args || !data.args.empty();
    takes_code = takes_code || data.has_code() || data.is_unit_test();
    if (is_secret(*item.set) || !data.runs_program() || data.is_unit_test()) continue;
    if (first_set == nullptr) first_set = item.set;
    if (shows_cases && item.set == first_set && examples.size() < most_examples &&
        data.input.size() + data.answer.size() <= longest_example) {
      examples.push_back(example_as_json(item));
    }
  }
  return {
      {"takes_args", takes_args}, {"takes_code", takes_code}, {"examples", std::move(examples)}};
}

}  // namespace judge::serve
