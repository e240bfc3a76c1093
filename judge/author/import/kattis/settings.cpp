#include <fmt/format.h>

#include <algorithm>

#include "author/import/kattis/steps.hpp"
#include "course/quantities.hpp"
#include "course/yaml/document.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::kattis {
namespace {

using course::yaml::Element;

void flatten(const Element& node, Settings::Value value, std::vector<Settings::Value>& values) {
  value.where.line = node.line;
  if (node.is(Element::Kind::map)) {
    for (std::size_t i = 0; i + 1 < node.items.size(); i += 2) {
      Settings::Value inner = value;
      inner.path.push_back(node.items[i]->text);
      flatten(*node.items[i + 1], std::move(inner), values);
    }
    return;
  }
  const bool is_null =
      node.style == Element::Style::plain && (node.text == "null" || node.text == "~");
  if (node.is(Element::Kind::nothing) || is_null || value.path.empty()) return;
  value.is_list = node.is(Element::Kind::list);
  if (!value.is_list) value.items = {node.text};
  for (const Element* item : node.items) value.items.push_back(item->text);
  values.push_back(std::move(value));
}

}  // namespace

Settings::Settings(const Package& package, const fs::path& file, const Constants& constants) {
  if (!package.has(file)) return;
  flatten(package.read_yaml(file, constants).root(), {.where = package.where(file)}, values_);
}

const Settings::Value* Settings::find(const std::string& key) const {
  const auto found =
      std::ranges::find(values_, key, [](const Value& value) { return join(value.path, "."); });
  return found == values_.end() ? nullptr : &*found;
}

bool Settings::has(const std::string& key) const {
  return find(key) != nullptr || !keys(key).empty();
}

std::string Settings::text(const std::string& key) const {
  const Value* value = find(key);
  return value == nullptr ? "" : std::string{trim(join(value->items, " "))};
}

Words Settings::words(const std::string& key) const {
  const Value* value = find(key);
  if (value == nullptr) return {};
  if (value->is_list) return value->items;
  const auto tokens = split_tokens(value->items.front());
  return {tokens.begin(), tokens.end()};
}

bool Settings::mentions(const std::string& key, const std::string& word) const {
  return std::ranges::count(words(key), word) > 0;
}

std::optional<double> Settings::number(const std::string& key, double least, double most) const {
  if (find(key) == nullptr) return std::nullopt;
  const auto value = course::parse_number(text(key));
  if (value && *value >= least && *value <= most) return value;
  throw UserError{where(key), fmt::format("{} must be a number from {} to {}", key, least, most),
                  "correct it in the package"};
}

Words Settings::keys(const std::string& key) const {
  Words found;
  for (const Value& value : values_) {
    std::string above;
    for (const std::string& part : value.path) {
      if (above == key && std::ranges::count(found, part) == 0) found.push_back(part);
      above += (above.empty() ? "" : ".") + part;
    }
  }
  return found;
}

Location Settings::where(const std::string& key) const {
  const Value* value = find(key);
  return value == nullptr ? Location{} : value->where;
}

void Settings::inherit(const Settings& parent) {
  const Words own = keys();
  for (const Value& value : parent.values_) {
    if (std::ranges::count(own, value.path.front()) == 0) values_.push_back(value);
  }
}

}  // namespace judge::author::kattis
