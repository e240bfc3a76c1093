#pragma once

namespace judge::cli {

// The whole program; returns its exit code.
int run(int argc, char** argv);

}  // namespace judge::cli
