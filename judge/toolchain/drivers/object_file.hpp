#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge::toolchain {

// What the sections of a 64-bit ELF object file refer to. It accepts any bytes. A linker says which
// function uses an undefined one, but not which other functions lead there.
class ObjectFile {
 public:
  explicit ObjectFile(std::string_view bytes);

  // The undefined symbols that a function uses, directly or not. This is exact only if each
  // function has a section of its own.
  [[nodiscard]] std::set<std::string> undefined_used_by(const std::string& function) const;

 private:
  struct Symbol {
    std::string name;
    std::uint32_t section = 0;  // 0 if it is undefined.
  };

  std::vector<Symbol> symbols_;
  std::map<std::uint32_t, std::set<std::uint64_t>> used_by_section_;  // Indexes in `symbols_`.
};

}  // namespace judge::toolchain
