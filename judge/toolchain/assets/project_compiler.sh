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

output=a.out
links=yes
sanitized=
[ -s "$tools/flags" ] && sanitized=yes
previous=
for word; do
  shift
  case $word in
    -c | -S | -E | -M | -MM | -r | -shared | -fsyntax-only) links= ;;
    -fsanitize=*address*) sanitized=yes ;;
    -static | -s) [ -s "$tools/flags" ] && continue ;;
    -o?*) output=${word#-o} ;;
  esac
  [ "$previous" = -o ] && output=$word
  previous=$word
  set -- "$@" "$word"
done

[ -s "$tools/flags" ] && set -- "$@" "@$tools/flags"
[ -n "$links" ] || exec "$compiler" "$@"
[ -n "$sanitized" ] && set -- "$@" "@$tools/link_flags"
"$compiler" "$@" || exit

# Nothing here can change a file's mode, but a build may want to run what it made. A copy of a
# program is born executable.
if [ -f "$output" ] && [ ! -x "$output" ]; then
  cp -- /bin/sh "$output.new" && cat -- "$output" >"$output.new" && mv -- "$output.new" "$output"
fi
