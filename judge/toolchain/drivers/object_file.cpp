#include "toolchain/drivers/object_file.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>

namespace judge::toolchain {
namespace {

std::string_view part_of(std::string_view bytes, std::uint64_t start, std::uint64_t size) {
  return bytes.substr(std::min<std::uint64_t>(start, bytes.size()), size);
}

template <typename Entry>
std::vector<Entry> entries_in(std::string_view bytes) {
  std::vector<Entry> entries(bytes.size() / sizeof(Entry));
  if (!entries.empty()) std::memcpy(entries.data(), bytes.data(), entries.size() * sizeof(Entry));
  return entries;
}

}  // namespace

ObjectFile::ObjectFile(std::string_view bytes) {
  constexpr std::size_t longest_name = 4096;
  const auto header = entries_in<Elf64_Ehdr>(bytes.substr(0, sizeof(Elf64_Ehdr)));
  if (header.empty() || !bytes.starts_with(ELFMAG) || bytes[EI_CLASS] != ELFCLASS64) return;
  const auto sections = entries_in<Elf64_Shdr>(
      part_of(bytes, header[0].e_shoff, header[0].e_shnum * sizeof(Elf64_Shdr)));
  const auto content = [&](const Elf64_Shdr& section) {
    return part_of(bytes, section.sh_offset, section.sh_size);
  };
  for (const Elf64_Shdr& section : sections) {
    if (section.sh_type == SHT_RELA) {
      for (const Elf64_Rela& use : entries_in<Elf64_Rela>(content(section))) {
        used_by_section_[section.sh_info].insert(ELF64_R_SYM(use.r_info));
      }
    }
    if (section.sh_type != SHT_SYMTAB || section.sh_link >= sections.size() || !symbols_.empty())
      continue;
    for (const Elf64_Sym& symbol : entries_in<Elf64_Sym>(content(section))) {
      const auto name = part_of(content(sections[section.sh_link]), symbol.st_name, longest_name);
      symbols_.push_back({std::string{name.substr(0, name.find('\0'))}, symbol.st_shndx});
    }
  }
}

std::set<std::string> ObjectFile::undefined_used_by(const std::string& function) const {
  const auto start = std::ranges::find(symbols_, function, &Symbol::name);
  if (start == symbols_.end()) return {};
  std::set<std::string> undefined;
  std::set<std::uint32_t> seen{start->section};
  for (std::vector<std::uint32_t> waiting{start->section}; !waiting.empty();) {
    const auto used = used_by_section_.find(waiting.back());
    waiting.pop_back();
    if (used == used_by_section_.end()) continue;
    for (const auto index : used->second) {
      if (index >= symbols_.size()) continue;
      const Symbol& symbol = symbols_[index];
      if (symbol.section == SHN_UNDEF) {
        undefined.insert(symbol.name);
      } else if (seen.insert(symbol.section).second) {
        waiting.push_back(symbol.section);
      }
    }
  }
  return undefined;
}

}  // namespace judge::toolchain
