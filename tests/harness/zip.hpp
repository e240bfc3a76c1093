#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Zips are put together by hand here, since a library refuses to write the names worth testing.
namespace judge::test {

struct ZipEntry {
  std::string name{};  // The bytes to store.
  std::string content{};
  std::uint32_t mode = 0100644;
  std::uint32_t flags = 0;
};

inline constexpr std::uint32_t zip_symlink = 0120777;
inline constexpr std::uint32_t zip_encrypted = 0x1;
inline constexpr std::uint32_t zip_utf8 = 0x800;

inline std::string little_endian(std::uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

inline std::uint32_t crc_of(const std::string& bytes) {
  std::uint32_t crc = ~0U;
  for (const char c : bytes) {
    crc ^= static_cast<unsigned char>(c);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320U : 0);
  }
  return ~crc;
}

inline std::string zip_of(const std::vector<ZipEntry>& entries) {
  const auto two = [](std::uint64_t value) { return little_endian(value, 2); };
  const auto four = [](std::uint64_t value) { return little_endian(value, 4); };
  constexpr int made_on_unix = 0x0314;
  std::string body;
  std::string directory;
  for (const ZipEntry& entry : entries) {
    const std::string header = two(20) + two(entry.flags) + two(0) + four(0x50210000) +
                               four(crc_of(entry.content)) + four(entry.content.size()) +
                               four(entry.content.size()) + two(entry.name.size()) + two(0);
    directory += "PK\1\2" + two(made_on_unix) + header + two(0) + two(0) + two(0) +
                 four(entry.mode << 16) + four(body.size()) + entry.name;
    body += "PK\3\4" + header + entry.name + entry.content;
  }
  return body + directory + "PK\5\6" + four(0) + two(entries.size()) + two(entries.size()) +
         four(directory.size()) + four(body.size()) + two(0);
}

}  // namespace judge::test
