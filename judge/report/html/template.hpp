#pragma once

#include <functional>
#include <kainjow/mustache.hpp>
#include <map>
#include <string>

#include "report/json/values.hpp"

namespace judge::report {

// Makes any bytes printable, and escapes them for HTML.
std::string escape_html(const std::string& text);

// The Mustache template in assets/NAME.mustache.
//
// - {{name}} shows a value made printable and escaped for HTML. Only the judge's own style sheet
//   and script use the unescaped form, {{{name}}}.
// - {{#name}} is skipped if the value is null, false, "" or an empty list.
// - {{>name}} includes another template.
// - An indented line continues the line before it, so that indentation adds no space to the page.
class Template {
 public:
  // Where the template has {{name}}, the function of that name appends to the page. That way, a
  // large class is rendered one submission at a time.
  using Slots = std::map<std::string, std::function<void()>>;

  explicit Template(const std::string& name);
  void append_to(std::string& page, const Json& values, const Slots& slots = {}) const;

 private:
  mutable kainjow::mustache::mustache parsed_;  // The library's render() is not marked const.
};

}  // namespace judge::report
