#!/usr/bin/env bash
# Installs the judge in each way, and uses each installation with the source tree out of reach.
set -euo pipefail
scripts/need bubblewrap curl mandoc zsh
source_tree=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export JUDGE_CACHE_DIR=$work/cache

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Usage: elsewhere [BWRAP-OPTION...] -- COMMAND...
# Runs the command in another folder, with the source tree hidden.
elsewhere() {
  bwrap --dev-bind / / --tmpfs "$source_tree" --chdir "$work/elsewhere" "$@"
}

# Usage: check_grading BUNDLED-COURSE [BWRAP-OPTION...] -- JUDGE
check_grading() {
  local course=$1 report
  shift
  [[ $(elsewhere "$@" --version) == "judge $version" ]] || fail "--version of $*"
  report=$(elsewhere "$@" grade -p 13460 file.cpp) || fail "$*: $report"
  [[ $report == *"$course"* ]] || fail "$* did not use $course: $report"

  # The course may now lie beside the compiler's own files.
  echo "#include \"$course/reference/marble-escape.cpp\"" >"$work/elsewhere/borrowed.cpp"
  report=$(elsewhere "$@" grade -p 13460 borrowed.cpp --format json) || true
  [[ $report == *'Permission denied'* ]] || fail "a submission included the reference: $report"
}

# Usage: check_serving [BWRAP-OPTION...] -- JUDGE
check_serving() (
  local link site file state
  rm -rf "$work/elsewhere/judge-data"
  coproc server {
    exec bwrap --die-with-parent --dev-bind / / --tmpfs "$source_tree" --tmpfs /usr/share/javascript \
      --chdir "$work/elsewhere" "$@" serve --listen 127.0.0.1:0
  }
  trap 'kill $!' EXIT
  read -r _ _ site <&"${server[0]}"
  read -r _ link <&"${server[0]}"
  ask() { curl -fsS --noproxy '*' -H "Authorization: Bearer ${link##*/}" "$site/$1" "${@:2}"; }
  for file in app.js codemirror/lib/codemirror.js katex/fonts/KaTeX_Main-Regular.woff2; do
    ask "static/$file" -o /dev/null || fail "$* does not serve $file"
  done
  ask api/submissions -o /dev/null -d '{"problem": "marble-escape", "files": {"a.py": "print(1)"}}'
  until state=$(ask api/submissions) && [[ $state == *'"done"'* ]]; do
    [[ $state ]] || fail "$* stopped serving"
    sleep 0.1
  done
  [[ $state == *'"verdict":"WA"'* ]] || fail "$* served: $state"
)

options_of() {
  "$@" --help | sed -nE 's/^ {2,10}(-[^ ]*( +--[^ ]+)?).*/\1/p' | grep -oE -- '--[-a-z]+'
}

bash_offers() {
  bash -c 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _judge; echo " ${COMPREPLY[*]} "' \
    "$prefix/share/bash-completion/completions/judge" "$prefix/bin/judge" "$@"
}

# Presses Tab after the line in a real zsh, and waits for the completed word.
zsh_completes() {
  timeout 20 zsh -fs "$prefix" "$@" <<'END' || fail "zsh did not complete '$1' to $2"
zmodload zsh/zpty
zpty shell zsh -f
zpty -w shell "path=($1/bin \$path) fpath=($1/share/zsh/site-functions \$fpath)"
zpty -w shell "autoload compinit; compinit -uD"
zpty -w -n shell "$2"$'\t'
zpty -r shell seen "*$3*"
END
}

check_help() {
  local manual command option offered
  mandoc -T lint -W warning "$prefix/share/man/man1/judge.1" || fail "the man page is malformed"
  manual=$(mandoc -T ascii -O width=200 "$prefix/share/man/man1/judge.1" | sed 's/.\x08//g')
  [[ $(bash_offers '') == *' grade run list show '* ]] || fail "bash offers no commands"
  for command in $(bash_offers ''); do
    offered=$(bash_offers "$command" -)
    for option in $(options_of "$prefix/bin/judge" "$command"); do
      [[ $offered == *" $option "* ]] || fail "bash does not offer $command $option"
      [[ $(sed -n "/^JUDGE ${command^^}/,/^[A-Z]/p" <<<"$manual") == *"$option"* ]] ||
        fail "the man page lacks $command $option"
    done
  done
  [[ $(bash_offers grade --rev) == ' --reveal ' ]] || fail "bash does not complete options"
  [[ $(bash_offers grade -p mar) == ' marble-escape ' ]] || fail "bash does not complete problems"
  [[ $(bash_offers grade --format ju) == ' junit ' ]] || fail "bash does not complete formats"
  zsh_completes 'judge veri' verify
  zsh_completes 'judge grade --all' all-cases
  zsh_completes 'judge show mar' marble-escape
}

version=$(build/bin/judge --version | cut -d' ' -f2)
mkdir "$work/elsewhere"
# A source in CP949, whose conversion needs the C library's own modules.
{
  echo '// 구슬 탈출' | iconv -f UTF-8 -t CP949
  cat reference/marble-escape.cpp
} >"$work/elsewhere/file.cpp"

echo "cmake --install, from a clone's build"
prefix=$work/installed
cmake --install build --prefix "$prefix" >/dev/null
check_grading "$prefix/share/judge/course" -- "$prefix/bin/judge"
(cd "$work/elsewhere" && check_help)

scripts/package "$work/packages" >/dev/null 2>"$work/log" || fail "$(cat "$work/log")"

echo "The tarball, through a symlink"
tarball=$(echo "$work"/packages/*.tar.gz)
(($(stat -c %s "$tarball") < 8 << 20)) || fail "the tarball is too large for a 10 MiB bundle"
mkdir "$work/a folder"
tar -C "$work/a folder" -xzf "$tarball"
prefix="$work/a folder/judge-$version"
ln -s "$prefix/bin/judge" "$work/judge"
needed=$(objdump -p "$prefix/bin/judge" "$prefix/libexec/judge/judge-runner" |
  awk '$1 == "NEEDED" && $2 !~ /^(lib(c|m|gcc_s)\.so|ld-linux)/ { print $2 }')
[[ -z $needed ]] || fail "the tarball needs $needed"
check_grading "$prefix/share/judge/course" -- "$work/judge"
check_serving -- "$work/judge"

echo "The .deb"
root=$work/root
mkdir -p "$root/var/lib/dpkg"
# The machine's own list of packages, so that dpkg checks the dependencies.
cp /var/lib/dpkg/status "$root/var/lib/dpkg"
PATH=$PATH:/usr/sbin:/sbin dpkg --root="$root" --force-not-root --log=/dev/null --install \
  "$work"/packages/*.deb >"$work/log" 2>&1 || fail "$(cat "$work/log")"
# Its files take the place of /usr/local, as near to /usr as a test may put them.
check_grading /usr/local/share/judge/course --bind "$root/usr" /usr/local -- /usr/local/bin/judge
check_serving --bind "$root/usr" /usr/local -- /usr/local/bin/judge
[[ -s $root/usr/share/man/man1/judge.1.gz && -s $root/usr/share/zsh/vendor-completions/_judge ]] ||
  fail "the .deb lacks the man page or completion"
