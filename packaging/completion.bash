# shellcheck shell=bash
# Completion for judge. Commands, options and problems are read from the judge itself.

# What may stand in the next place, given the words before it. Nothing means a file's name.
_judge_candidates() {
  local judge=$1 current=$2 command=${3-} previous=${*: -1} course=() index
  for ((index = 3; index < $#; index++)); do
    [[ ${!index} != -C ]] || course=("${@:index:2}")
  done

  if [[ $current == -* ]]; then
    "$judge" ${command:+"$command"} --help |
      sed -nE 's/^ {2,10}(-[^ ]*( +--[^ ]+)?).*/\1/p' | grep -oE -- '-[-A-Za-z]+'
  elif [[ -z $command ]]; then
    "$judge" --help | sed -nE '/^subcommands:/I,/^$/s/^  ([a-z]+) .*/\1/p'
  elif [[ $previous == --format ]]; then
    "$judge" "$command" --help | grep -A1 -E '^ +--format' |
      grep -owE 'text|json|junit|csv|html|markdown|gradescope|classroom50'
  elif [[ $previous == --sandbox ]]; then
    echo required best-effort
  elif [[ $previous == --show ]]; then
    echo verdict cases explain
  elif [[ $previous == --for ]]; then
    echo students gradescope classroom50
  elif [[ $previous == --language ]]; then
    echo c cpp java python pypy rust
  elif [[ $previous == @(-p|--problem) ]] ||
    [[ $command == @(show|verify|add|audit) && ($previous == "$command" || ${*: -2:1} == -C) ]]; then
    "$judge" list "${course[@]/#\~/$HOME}" --format json | sed -nE 's/^ *"id": "([^"]*)".*/\1/p'
  fi
}

_judge() {
  local word current=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=()
  # Not compgen -W, which would expand what a problem's name holds.
  while read -r word; do
    [[ -z $word || $word != "$current"* ]] || COMPREPLY+=("$word")
  done < <(_judge_candidates "${COMP_WORDS[0]}" "$current" "${COMP_WORDS[@]:1:COMP_CWORD-1}" \
    2>/dev/null | tr ' ' '\n')
}

complete -o default -F _judge judge
