#include <algorithm>

#include "course/writer.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

constexpr std::size_t longest_name = 64;

bool belongs_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '-' || c == '_' || (c & 0x80) != 0;
}

}  // namespace

bool is_plain_name(std::string_view name) {
  return !name.empty() && name.size() <= longest_name && name.front() != '-' &&
         printable(name) == name && std::ranges::all_of(name, belongs_in_name);
}

std::string plain_name(std::string_view text) {
  std::string name;
  for (const char c : ascii_lower(printable(compose(text)))) {
    if (belongs_in_name(c) && c != '-') {
      name += c;
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  name.resize(clip(name, longest_name).size());
  if (name.ends_with('-')) name.pop_back();
  return name;
}

}  // namespace judge::course
