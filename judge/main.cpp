#include "cli/main.hpp"

int main(int argc, char** argv) { return judge::cli::run(argc, argv); }
