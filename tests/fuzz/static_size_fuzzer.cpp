#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "sandbox/static_size.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"

// Any file has a size, and only an ELF file has one above zero.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const judge::ScratchFolder folder;
  const std::string_view bytes{reinterpret_cast<const char*>(data), size};
  judge::write_file(folder.path() / "program", bytes);
  const judge::Bytes found = judge::sandbox::static_size(folder.path() / "program");
  if (found.count > 0 && !bytes.starts_with("\177ELF")) std::abort();
  return 0;
}
