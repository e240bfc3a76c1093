// The floor of the benchmark: starts a program once for each input, with no limits and no checks.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>

int main(int argc, char** argv) {
  int mark = 1;
  while (mark < argc && std::strcmp(argv[mark], "--") != 0) ++mark;
  if (mark == 1 || mark + 1 >= argc) {
    std::fputs("usage: bench_spawn PROGRAM [ARGUMENT...] -- INPUT...\n", stderr);
    return 2;
  }
  argv[mark] = nullptr;
  char* const environment[] = {nullptr};
  for (int input = mark + 1; input < argc; ++input) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, argv[input], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, argv[1], &files, nullptr, argv + 1, environment) != 0 ||
        waitpid(child, &status, 0) != child || status != 0) {
      return 1;
    }
    posix_spawn_file_actions_destroy(&files);
  }
  return 0;
}
