// Prints the seconds that comparing two files by tokens takes, for the benchmark.
#include "compare/compare.hpp"

#include <fmt/format.h>

#include <chrono>

int main(int argc, char** argv) {
  if (argc != 3) {
    fmt::print(stderr, "usage: bench_compare EXPECTED OUTPUT\n");
    return 2;
  }
  const auto start = std::chrono::steady_clock::now();
  const auto mismatch = judge::compare::find_mismatch({}, judge::Blob::from_file(argv[1]),
                                                      judge::Blob::from_file(argv[2]));
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  fmt::print("{:.6f}\n", taken.count());
  if (mismatch) fmt::print(stderr, "{}\n", mismatch->message);
  return mismatch ? 1 : 0;
}
