#compdef judge
# Completion for judge. Commands, options and problems are read from the judge itself.

local judge=${~words[1]} command=$words[2] previous=$words[CURRENT-1]
local -a choices course
local -i at=$words[(I)-C]
(( at && at + 1 < CURRENT )) && course=(-C "${${(Q)words[at+1]}/#\~/$HOME}")
(( CURRENT > 2 )) || command=

if [[ $PREFIX == -* ]]; then
  choices=($($judge $command --help 2>/dev/null |
    sed -nE 's/^ {2,10}(-[^ ]*( +--[^ ]+)?).*/\1/p' | grep -oE -- '-[-A-Za-z]+'))
elif [[ -z $command ]]; then
  choices=(${(f)"$($judge --help | sed -nE '/^subcommands:/I,/^$/s/^  ([a-z]+) +/\1:/p')"})
  _describe command choices
  return
elif [[ $previous == --format ]]; then
  choices=($($judge $command --help 2>/dev/null | grep -A1 -E '^ +--format' |
    grep -owE 'text|json|junit|csv|html|markdown|gradescope|classroom50'))
elif [[ $previous == --sandbox ]]; then
  choices=(required best-effort)
elif [[ $previous == --for ]]; then
  choices=(students gradescope classroom50)
elif [[ $previous == --language ]]; then
  choices=(c cpp java python pypy rust)
elif [[ $previous == (-p|--problem) ]] ||
  [[ $command == (show|verify|add|audit) && ( $previous == $command || $words[CURRENT-2] == -C ) ]]; then
  choices=(${(f)"$($judge list $course --format json 2>/dev/null |
    sed -nE 's/^ *"id": "([^"]*)".*/\1/p')"})
fi

compadd -a choices || _files
