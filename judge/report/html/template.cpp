#include "report/html/template.hpp"

#include "report/assets.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

namespace mustache = kainjow::mustache;

// Includes are expanded here, once, because the library would parse one again at every use.
std::string template_source(const std::string& name) {
  std::string text;
  for (const auto line : split_lines(asset(name + ".mustache"))) {
    if (!text.empty() && !line.starts_with(' ')) text += '\n';
    text += trim(line);
  }
  for (auto start = text.find("{{>"); start != std::string::npos; start = text.find("{{>")) {
    const auto length = text.find("}}", start) - start;
    text.replace(start, length + 2, template_source(text.substr(start + 3, length - 3)));
  }
  return text;
}

mustache::data to_template_data(const Json& value) {
  if (value.is_object()) {
    mustache::data object;
    for (const auto& member : value.items()) {
      object[member.key()] = to_template_data(member.value());
    }
    return object;
  }
  if (value.is_array()) {
    // Every way that the library offers to fill a list copies the items, with all that they hold.
    mustache::data list{mustache::data::type::list};
    auto& items = const_cast<mustache::list&>(list.list_value());
    items.reserve(value.size());
    for (const auto& item : value) items.push_back(to_template_data(item));
    return list;
  }
  if (value.is_number()) return std::to_string(value.get<long long>());
  if (!value.is_string()) return value.is_boolean() && value.get<bool>();
  const auto& text = value.get_ref<const std::string&>();
  return text.empty() ? mustache::data{false} : mustache::data{text};
}

}  // namespace

std::string escape_html(const std::string& text) { return mustache::html_escape(printable(text)); }

Template::Template(const std::string& name) : parsed_{template_source(name)} {
  if (!parsed_.is_valid()) {
    throw JudgeError{"the template " + name + ": " + parsed_.error_message()};
  }
  parsed_.set_custom_escape(escape_html);
}

void Template::append_to(std::string& page, const Json& values, const Slots& slots) const {
  auto data = to_template_data(values);
  for (const auto& slot : slots) {
    // The library hands over all the text before a lambda, and only then calls it.
    data[slot.first] = mustache::lambda{[&slot](const std::string&) {
      slot.second();
      return std::string{};
    }};
  }
  parsed_.render(data, [&](const std::string& text) { page += text; });
}

}  // namespace judge::report
