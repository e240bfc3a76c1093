#include "toolchain/class_archive.hpp"

#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::toolchain {

Compiler ClassArchives::speed_up(const Compiler& compiler) {
  if (!compiler.takes_class_archive()) return compiler;
  const Digest digest = compiler.digest();
  std::unique_lock lock{mutex_};
  if (const auto known = archives_.find(digest); known != archives_.end()) {
    return compiler.with_class_archive(known->second);
  }
  if (const Digest used = key_of("javac was used", digest); !cache_.get(used)) {
    cache_.put(used, Blob{});
    return compiler;
  }
  archives_[digest].clear();
  lock.unlock();
  const auto archive = load_or_make(compiler);
  lock.lock();
  archives_[digest] = archive;
  return compiler.with_class_archive(archive);
}

fs::path ClassArchives::load_or_make(const Compiler& compiler) {
  try {
    const Digest key = key_of("class archive", compiler.digest());
    auto archive = cache_.get_in_place(key);
    if (!archive) {
      cache_.put_in_place(key, compiler.make_class_archive());
      archive = cache_.get_in_place(key);
    }
    return archive && Blob::from_file(*archive).size() > 0 ? fs::absolute(*archive) : fs::path{};
  } catch (const JudgeError&) {
    return {};  // If the machine is in trouble, the compilation that follows will say so.
  }
}

}  // namespace judge::toolchain
