#pragma once

#include <memory>
#include <string>

#include "support/scratch.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/toolchain.hpp"
#include "toolchain/unit.hpp"

namespace judge::toolchain {

// The program whose files lie in `folder`. `file_name` is what its messages should call its source.
std::shared_ptr<const Program> make_program(std::shared_ptr<const ScratchFolder> folder,
                                            const Installation& installation, Flavour flavour,
                                            const Unit& unit, const std::string& file_name);

}  // namespace judge::toolchain
