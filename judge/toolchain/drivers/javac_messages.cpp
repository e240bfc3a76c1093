#include "toolchain/drivers/javac_messages.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace judge::toolchain {
namespace {

bool is_javac_summary(std::string_view line) {
  const auto words = split_tokens(line);
  return line.starts_with("Note: ") || line.starts_with("error: ") ||
         (words.size() == 2 && parse_integer(words[0]) && is_letter(line.back()));
}

}  // namespace

std::vector<JavacMessage> javac_messages(std::string_view log) {
  std::vector<JavacMessage> messages;
  for (const auto line : split_lines(log)) {
    const auto kind = std::min(line.find(": error: "), line.find(": warning: "));
    const auto place = line.substr(0, kind);
    const auto number = parse_integer(place.substr(place.rfind(':') + 1));
    if (kind != std::string_view::npos && number && *number > 0 && contains(place, ".java:")) {
      messages.push_back({place.substr(0, place.rfind(':')), static_cast<std::size_t>(*number),
                          line.substr(kind)});
    } else if (!messages.empty() && !is_javac_summary(line)) {
      messages.back().further_lines.push_back(line);
    }
  }
  return messages;
}

}  // namespace judge::toolchain
