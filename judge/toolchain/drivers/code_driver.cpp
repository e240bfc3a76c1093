#include "toolchain/drivers/code_driver.hpp"

#include <algorithm>

#include "syntax/name_uses.hpp"

namespace judge::toolchain {

std::string piece_name(std::size_t piece) {
  return std::string{piece_prefix} + std::to_string(piece);
}

std::string without_piece_names(std::string_view messages) {
  std::string text;
  for (auto at = messages.find(piece_prefix); at != std::string_view::npos;
       at = messages.find(piece_prefix)) {
    text.append(messages.substr(0, at)).append("<code>");
    messages.remove_prefix(std::min(
        messages.size(), messages.find_first_not_of("0123456789", at + piece_prefix.size())));
  }
  text.append(messages);
  constexpr std::string_view frame = " in judge_start ";
  for (auto at = text.find(frame); at != std::string::npos; at = text.find(frame, at)) {
    const auto end = std::min(text.find('\n', at), text.size() - 1) + 1;
    at = text.rfind('\n', at) + 1;
    text.erase(at, end - at);
  }
  return text;
}

std::string reason_to_refuse(std::string_view piece, syntax::Family family) {
  const syntax::NameUses uses = syntax::name_uses(piece, family);
  if (!uses.is_closed) return "<code>: error: a bracket or a comment is not closed\n";
  if (!uses.includes_a_file) return "";
  return "<code>: error: statements cannot have an #include; put it in a header under `provide`\n";
}

}  // namespace judge::toolchain
