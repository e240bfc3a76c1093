#include "toolchain/drivers/c_host.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/code.hpp"
#include "syntax/imports.hpp"
#include "toolchain/drivers/gcc_messages.hpp"

namespace judge::toolchain {
namespace {

// The list is fixed, so that a piece means the same whichever others are compiled with it.
constexpr std::string_view usual_c_headers =
    "assert.h ctype.h errno.h float.h inttypes.h limits.h math.h stdbool.h stddef.h stdint.h "
    "stdio.h stdlib.h string.h time.h";
constexpr std::string_view usual_cpp_headers =
    "cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring algorithm array bitset "
    "deque fstream functional iomanip iostream limits list map memory numeric optional queue "
    "random "
    "set sstream stack stdexcept string tuple unordered_map unordered_set utility vector";

// A program may have told the C++ streams to keep buffers of their own.
constexpr std::string_view stream_flusher = R"(
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM
extern "C" void judge_flush_streams() __attribute__((__weak__));
extern "C" void judge_flush_streams() { std::cout.flush(); std::cin.clear(); }
#endif
)";

// The file that `#include "name"` means in `from`: the one beside it, or else any of that name.
std::optional<std::string> file_included_as(std::string_view name, const fs::path& from,
                                            const FileSet& files) {
  std::string beside = (from.parent_path() / name).lexically_normal();
  if (files.find(beside) != nullptr) return beside;
  for (const auto& [other, content] : files) {
    if (other.ends_with("/" + std::string{name})) return other;
  }
  return std::nullopt;
}

std::vector<std::string> directly_included(const std::string& file, const CodeInput& input) {
  std::vector<std::string> included;
  const syntax::Code code{input.files.at(file).memory(), input.family};
  for (std::size_t at = 0; at < code.size(); ++at) {
    const auto name = syntax::included_name(code[at]);
    if (auto found = name ? file_included_as(*name, file, input.files) : std::nullopt) {
      included.push_back(std::move(*found));
    }
  }
  return included;
}

// The headers beside `file`, and those that any source includes.
std::set<std::string> headers_for(const fs::path& file, const CodeInput& input) {
  std::set<std::string> headers;
  for (const auto& [name, content] : input.files) {
    if (fs::path{name}.parent_path() == file.parent_path()) headers.insert(name);
  }
  for (const auto& source : input.sources) {
    for (auto& name : directly_included(source, input)) headers.insert(std::move(name));
  }
  std::erase_if(headers, [](const fs::path& name) {
    const std::string extension = ascii_lower(name.extension().string());
    return !extension.starts_with(".h") || name.native().find_first_of("\"\n") != std::string::npos;
  });
  return headers;
}

}  // namespace

std::string without_macros(const syntax::NameSet& macros, std::string_view text) {
  std::string before;
  std::string after;
  for (const auto& name : macros) {
    before += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", name);
    after += fmt::format("#undef {0}\n#pragma pop_macro(\"{0}\")\n", name);
  }
  return before.append(text).append(after);
}

HostFile::HostFile(const CodeInput& input, std::string name)
    : name_{std::move(name)},
      text_{input.files.at(name_).text()},
      is_cpp_{input.family == syntax::Family::cpp} {
  std::set<Digest> seen;  // By content, since a source may be the copy of a header.
  const auto read = [&](const std::string& start) {
    for (std::vector<std::string> waiting{start}; !waiting.empty();) {
      const std::string file = std::move(waiting.back());
      waiting.pop_back();
      const Blob& content = input.files.at(file);
      if (!seen.insert(content.digest()).second) continue;
      syntax::add_declarations(content.memory(), input.family, declared_);
      for (auto& next : directly_included(file, input)) waiting.push_back(std::move(next));
    }
  };
  read(name_);
  for (const auto& header : headers_for(name_, input)) {
    if (seen.contains(input.files.at(header).digest())) continue;
    own_headers_.push_back(fs::path{header}.lexically_relative(fs::path{name_}.parent_path()));
    read(header);
  }
}

std::string HostFile::standard_headers() const {
  std::string text;
  for (const auto& [name, how] : renamed_) {
    text += how == Renaming::calls
                ? fmt::format("#define {0}(...) judge_library_{0}(__VA_ARGS__)\n", name)
                : fmt::format("#define {0} judge_library_{0}\n", name);
  }
  for (const auto header : split_tokens(is_cpp_ ? usual_cpp_headers : usual_c_headers)) {
    // No renaming lets <cmath> follow a variable called `floor`.
    const bool has_math = contains(header, "math") || header == "random";
    const Headers last = contains(header, "stdio") ? Headers::only_stdio
                         : has_math                ? Headers::usual
                                                   : Headers::without_math;
    if (headers_ <= last) text += fmt::format("#include <{}>\n", header);
  }
  return is_cpp_ ? text.append(stream_flusher).append("namespace std {}\n") : text;
}

std::string HostFile::with_headers() const {
  // A macro that starts with "_" chooses what the headers declare, so it has to stay.
  syntax::NameSet hidden = declared_.macros;
  std::erase_if(hidden, [](const auto& name) { return name.starts_with('_'); });
  // This also undoes a macro such as `isupper`, which would stand in for the submission's function.
  if (!is_cpp_) hidden.insert(declared_.functions.begin(), declared_.functions.end());
  if (!is_cpp_ && declared_.names.contains("bool")) hidden.insert({"bool", "true", "false"});
  for (const auto& [name, how] : renamed_) hidden.insert(name);

  std::string text = fmt::format("{}\n\n#line 1 \"{}\"\n", text_, driver_file);
  text += without_macros(hidden, standard_headers());
  for (const auto& header : own_headers_) text += fmt::format("#include \"{}\"\n", header);
  return text;
}

bool HostFile::rename_clashes(std::string_view log) {
  constexpr std::array words{"conflict", "redeclared", "ambiguating", "redefinition", "different"};
  syntax::NameSet clashing;
  for (const GccMessage& message : gcc_messages(log)) {
    const std::string_view line = message.headline;
    const auto is_said = [&](std::string_view word) { return contains(line, word); };
    if (!message.is_error || std::ranges::none_of(words, is_said)) continue;
    const std::string_view quoted = line.substr(std::min(line.size(), line.find('\'')));
    for (const auto& word :
         syntax::scan(quoted.substr(0, quoted.find('\'', 1)), syntax::Family::other)) {
      if (declared_.names.contains(word.text)) clashing.emplace(word.text);
    }
  }
  const auto before = renamed_;
  for (const auto& name : clashing) {
    renamed_[name] = before.contains(name) ? Renaming::all : Renaming::calls;
  }
  return renamed_ != before;
}

bool HostFile::avoid(std::string_view log) {
  const auto is_named = [&](const fs::path& header) {
    return contains(log, header.filename().string() + ":");
  };
  if (rename_clashes(log) || std::erase_if(own_headers_, is_named) > 0) return true;
  if (!own_headers_.empty()) {
    own_headers_.clear();
    return true;
  }
  if (headers_ == Headers::none) return false;
  headers_ = static_cast<Headers>(static_cast<int>(headers_) + 1);
  return true;
}

}  // namespace judge::toolchain
