// The program that the sandbox's tests run. Its arguments say what it does.
// An attempt prints "done", or the name of the error that it met.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>

static const char *action, *text;
static long number;
static char buffer[1 << 16];

static int is(const char* name) { return strcmp(action, name) == 0; }

static void* burn(void* unused) {
  struct timespec used = {0, 0};
  while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < number) {
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  }
  return unused;
}

static void* take_memory_slowly(void* unused) {
  for (long i = 0; i < number; ++i) {
    memset(malloc(1 << 20), 1, 1 << 20);
    usleep(200);
  }
  return unused;
}

static void* rest(void* unused) {
  sleep(20);
  return unused;
}

static long recurse(long depth) {
  volatile char frame[64] = {1};
  return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

static void copy(int from) {
  for (ssize_t got; (got = read(from, buffer, sizeof buffer)) > 0;) fwrite(buffer, 1, got, stdout);
}

static void flood(FILE* stream) {
  signal(SIGPIPE, SIG_IGN);
  memset(buffer, 'x', sizeof buffer);
  for (long left = number; left > 0; left -= sizeof buffer) {
    fwrite(buffer, 1, left < (long)sizeof buffer ? left : sizeof buffer, stream);
  }
}

static long reach_port(int type) {
  struct sockaddr_in address = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
  const int fd = socket(AF_INET, type, 0);
  return fd < 0 ? fd : connect(fd, (struct sockaddr*)&address, sizeof address);
}

static long reach_path(int fd) {
  struct sockaddr_un address = {AF_UNIX};
  strncpy(address.sun_path, text, sizeof address.sun_path - 1);
  return fd < 0 ? fd : sendto(fd, "x", 1, 0, (struct sockaddr*)&address, sizeof address);
}

static long start_process(void) {
  const pid_t child = fork();
  if (child == 0) _exit(0);
  return child < 0 ? child : waitpid(child, NULL, 0);
}

static long sized_file(const char* name, long bytes) {
  const int fd = open(name, O_RDWR | O_CREAT, 0755);
  return fd < 0 || ftruncate(fd, bytes) != 0 ? -1 : fd;
}

// Makes `number` files of the kind that the action names.
static long make_files(void) {
  for (long i = 0; i < number; ++i) {
    sprintf(buffer, "%s-%ld", action, i);
    const long fd = sized_file(buffer, is("files") ? 0 : 400 << 10);
    if (fd < 0) return -1;
    if (is("mapped") && mmap(NULL, 1, PROT_READ, MAP_PRIVATE, fd, 0) == MAP_FAILED) return -1;
    if (is("mapped") || is("unlinked") || is("passing")) unlink(buffer);
    if (!is("unlinked")) close(fd);
  }
  return 0;
}

static long make_folders(void) {
  for (long i = 0; i < number; ++i) {
    sprintf(buffer, "folder-with-a-long-name-%ld", i);
    if (mkdir(buffer, 0755) != 0 || (is("nest") && chdir(buffer) != 0)) return -1;
  }
  return 0;
}

static long run_own_copy(const char* program) {
  const int from = open(program, O_RDONLY), to = sized_file("copy", 0);
  for (ssize_t got; (got = read(from, buffer, sizeof buffer)) > 0;) write(to, buffer, got);
  close(to);
  return execl("./copy", "copy", "say=ran", NULL);
}

static long attempt(void) {
  int pair[2] = {-1, -1};
  snprintf(buffer, sizeof buffer, "%s.new", text);
  if (is("read")) return open(text, O_RDONLY);
  if (is("list")) return opendir(text) ? 0 : -1;
  if (is("write")) return (pair[0] = open(text, O_WRONLY)) < 0 ? -1 : write(pair[0], "x", 1);
  if (is("create")) return open(buffer, O_WRONLY | O_CREAT, 0644);
  if (is("create-for-reading")) return open(buffer, O_RDONLY | O_CREAT, 0644);
  if (is("truncate")) return truncate(text, 0);
  if (is("truncate-by-reading")) return open(text, O_RDONLY | O_TRUNC);
  if (is("truncate-by-neither")) return open(text, O_ACCMODE | O_TRUNC);
  if (is("chmod")) return chmod(text, 0777);
  if (is("fchmod")) return (pair[0] = open(text, O_RDONLY)) < 0 ? -1 : fchmod(pair[0], 0777);
  if (is("touch")) return utimensat(AT_FDCWD, text, NULL, 0);
  if (is("setxattr")) return setxattr(text, "user.probe", "x", 1, 0);
  if (is("remove")) return unlink(text);
  if (is("rename")) return rename(text, buffer);
  if (is("link")) return link(text, buffer);
  if (is("symlink")) return symlink(text, buffer);
  if (is("mkdir")) return mkdir(buffer, 0755);
  if (is("mkdir-closed")) return mkdir(buffer, 0300);
  if (is("umask")) return umask(number), 0;
  if (is("fifo")) return mkfifo(text, 0644);
  if (is("append")) return write(open(text, O_WRONLY | O_APPEND), "x", 1);
  if (is("size")) return signal(SIGXFSZ, SIG_IGN), sized_file("sized", number);
  if (is("files") || is("large") || is("unlinked") || is("mapped") || is("passing")) {
    return make_files();
  }
  if (is("folders") || is("nest")) return make_folders();
  if (is("run-copy")) return run_own_copy(text);
  if (is("tcp")) return reach_port(SOCK_STREAM);
  if (is("udp")) return reach_port(SOCK_DGRAM);
  if (is("unix")) return reach_path(socket(AF_UNIX, SOCK_DGRAM, 0));
  if (is("unix-by-pair")) return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair), reach_path(pair[0]);
  if (is("kill")) return kill(number, 0);
  if (is("tgkill")) return syscall(SYS_tgkill, number, number, 0);
  if (is("sigqueue")) return sigqueue(number, 0, (union sigval){0});
  if (is("pidfd")) return syscall(SYS_pidfd_open, number, 0);
  if (is("setown")) return fcntl(1, F_SETOWN, number);
  if (is("prlimit")) return prlimit(number, RLIMIT_CORE, NULL, (struct rlimit*)buffer);
  if (is("fork")) return start_process();
  if (is("setsid")) return setsid();
  if (is("setpgid")) return setpgid(0, 0);
  if (is("outlive")) return prctl(PR_SET_PDEATHSIG, 0);
  if (is("vector-length")) return prctl(PR_SVE_GET_VL);
  if (is("memfd")) return memfd_create("probe", 0);
  if (is("shm"))
    return (pair[0] = shmget(IPC_PRIVATE, 1, 0600)) < 0 ? -1 : shmctl(pair[0], IPC_RMID, 0);
  if (is("shared-map")) return (long)mmap(NULL, 1, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (is("reserve")) return (long)mmap(NULL, number << 20, 0, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (is("raise-stack")) return setrlimit(RLIMIT_STACK, &(struct rlimit){-1, -1});
  if (is("syscall")) return syscall(number, 0, 0, 0);
  abort();
}

static void print_inheritance(void) {
  for (char** entry = environ; *entry; ++entry) printf("%s\n", *entry);
  for (int fd = 3; fd < 1024; ++fd) {
    if (fcntl(fd, F_GETFD) >= 0) printf("descriptor %d\n", fd);
  }
  sigset_t blocked;
  sigprocmask(SIG_BLOCK, NULL, &blocked);
  for (int i = 1; i < 32; ++i) {
    if (sigismember(&blocked, i) || signal(i, SIG_DFL) == SIG_IGN) printf("signal %d\n", i);
  }
}

// Asks `number` questions, each of which `answer` doubles.
static int ask(void) {
  for (long i = 0, reply; i < number; ++i) {
    printf("%ld\n", i), fflush(stdout);
    if (scanf("%ld", &reply) != 1 || reply != 2 * i) return 1;
  }
  return 0;
}

static void answer(void) {
  for (long question; scanf("%ld", &question) == 1; fflush(stdout)) {
    burn(NULL);
    printf("%ld\n", 2 * question);
  }
}

static void run_threads(int count, void* (*work)(void*)) {
  pthread_t threads[count];
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 256 << 10);
  for (int i = 0; i < count; ++i) assert(pthread_create(&threads[i], &small, work, NULL) == 0);
  for (int i = 0; i < count; ++i) pthread_join(threads[i], NULL);
}

static void perform(void) {
  pthread_t thread;
  struct stat status;
  struct rlimit limit;
  // clang-format off
  if (is("exit")) exit(number);
  else if (is("raise")) raise(number);
  else if (is("assert")) assert(number);
  else if (is("say")) puts(text), fflush(stdout);
  else if (is("cat")) copy(0);
  else if (is("cat-file")) copy(open(text, O_RDONLY));
  else if (is("reopen")) assert(freopen("/dev/stdin", "r", stdin) && freopen("/dev/stdout", "w", stdout));
  else if (is("map-input")) fstat(0, &status), fwrite(mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, 0, 0), 1, status.st_size, stdout);
  else if (is("close-output")) fclose(stdout);
  else if (is("need-line")) assert(fgets(buffer, sizeof buffer, stdin));
  else if (is("burn")) burn(NULL);
  else if (is("burn-in-threads")) run_threads(4, burn);
  else if (is("threads")) run_threads(number, rest);
  else if (is("sleep")) usleep(number * 1000);
  else if (is("doze")) for (long i = 0; i < number; ++i) usleep(1000);
  else if (is("take")) memset(malloc(number << 20), 1, number << 20);
  else if (is("take-slowly")) take_memory_slowly(NULL);
  else if (is("take-after-main")) pthread_create(&thread, NULL, take_memory_slowly, NULL), pthread_exit(NULL);
  else if (is("allocate")) assert(malloc(number << 20));
  else if (is("grow")) assert(realloc(malloc(1 << 20), number << 20));
  else if (is("recurse")) printf("%ld\n", recurse(number));
  else if (is("flood")) flood(stdout);
  else if (is("flood-errors")) fputs("first", stderr), flood(stderr), fputs("last", stderr);
  else if (is("flood-file")) number = 4 << 20, flood(fopen(text, "w")), fflush(NULL);
  else if (is("system")) printf("%d\n", system("pause") != 0);
  else if (is("in-child")) { if (fork() != 0) wait(NULL), exit(0); }
  else if (is("in-orphan")) { if (fork() != 0) exit(0); }
  else if (is("inheritance")) print_inheritance();
  else if (is("user")) printf("%u\n", getuid());
  else if (is("core-limit")) getrlimit(RLIMIT_CORE, &limit), printf("%ld\n", (long)limit.rlim_cur);
  else if (is("ask")) exit(ask());
  else if (is("answer")) answer();
  else puts(attempt() == -1 ? strerrorname_np(errno) : "done");
  // clang-format on
}

// Each argument is ACTION or ACTION=VALUE, done in turn.
int main(int count, char** arguments) {
  for (int i = 1; i < count; ++i) {
    char* rest_of_it = strdup(arguments[i]);
    action = strsep(&rest_of_it, "=");
    text = rest_of_it ? rest_of_it : "";
    number = atol(text);
    perform();
  }
  return 0;
}
