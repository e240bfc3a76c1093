#!/bin/sh
# Stands between a project's build and a compiler of C or C++. The first argument is that compiler.
# Beside this script, `flags` has what every call gets, and `link_flags` what a program with
# AddressSanitizer needs.
tools=${0%/*}
compiler=$1
shift

# CMake tries the compiler there, and a single option is a question such as --version.
case $PWD in */CMakeFiles/*) exec "$compiler" "$@" ;; esac
case $#$1 in 1-* | 0) exec "$compiler" "$@" ;; esac

# The judge's sanitizers need shared libraries and line numbers.
is_dropped() {
  case $1 in
    -static | -s | -Wl,-[sS] | -Wl,--strip-all | -Wl,--strip-debug) [ -s "$tools/flags" ] ;;
    *) false ;;
  esac
}

output=a.out
links=yes
sanitized=
[ -s "$tools/flags" ] && sanitized=yes
seeks_leaks=
previous=
for word; do
  shift
  # The word after -Xlinker is the linker's, whatever it would mean to the compiler.
  if [ "$previous" = -Xlinker ]; then
    previous=
    is_dropped "-Wl,$word" || set -- "$@" -Xlinker "$word"
    continue
  fi
  is_dropped "$word" && continue
  case $word in -fsanitize=*leak*) seeks_leaks=yes ;; esac
  case $word in
    -c | -S | -E | -M | -MM | -r | -shared | -fsyntax-only) links= ;;
    -fsanitize=*address*) sanitized=yes ;;
    -o?*) output=${word#-o} ;;
  esac
  [ "$previous" = -o ] && output=$word
  previous=$word
  [ "$word" = -Xlinker ] || set -- "$@" "$word"
done

# LeakSanitizer needs ptrace, which the sandbox refuses, so it would fail every run.
[ -n "$seeks_leaks" ] && set -- "$@" -fno-sanitize=leak
[ -s "$tools/flags" ] && set -- "$@" "@$tools/flags"
[ -n "$links" ] || exec "$compiler" "$@"
[ -n "$sanitized" ] && set -- "$@" "@$tools/link_flags"
"$compiler" "$@" || exit

# Nothing here can change a file's mode, but a build may want to run what it made. A copy of a
# program is born executable.
if [ -f "$output" ] && [ ! -x "$output" ]; then
  cp -- /bin/sh "$output.new" && cat -- "$output" >"$output.new" && mv -- "$output.new" "$output"
fi
