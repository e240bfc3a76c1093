#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/name_uses.hpp"
#include "toolchain/drivers/code_driver.hpp"

namespace judge::toolchain {

// A source file of C or C++ that pieces are added to. Everything goes after its own text, so that
// keeps its meaning and its line numbers.
class HostFile {
 public:
  HostFile(const CodeInput& input, std::string name);

  [[nodiscard]] const std::string& name() const { return name_; }
  // By the file and by the headers of the submission that it sees.
  [[nodiscard]] const syntax::Declarations& declared() const { return declared_; }

  // The file's text, and then the headers that every piece may use.
  [[nodiscard]] std::string with_headers() const;
  // Changes with_headers() after it failed with this log. Returns false if nothing is left to try.
  bool avoid(std::string_view log);

 private:
  enum class Headers { usual, without_math, only_stdio, none };
  // How a name is kept out of the standard headers. Renaming only calls keeps glibc's macros
  // working, which make `powf` from `pow`.
  enum class Renaming { calls, all };

  bool rename_clashes(std::string_view log);
  [[nodiscard]] std::string standard_headers() const;

  std::string name_;
  std::string text_;
  bool is_cpp_;
  syntax::Declarations declared_;
  std::vector<std::string> own_headers_;  // Those that it does not include, by their paths from it.
  Headers headers_ = Headers::usual;
  std::map<std::string, Renaming> renamed_;
};

// `text` with these macros undefined before it, and put back after it.
std::string without_macros(const syntax::NameSet& macros, std::string_view text);

}  // namespace judge::toolchain
