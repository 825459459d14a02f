# bash completion for pantin-cli. Commands and options come from its own --help.

_pantin_cli() {
  local program=$1 current=$2 previous=$3 words=
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')"
  elif [[ $previous == --format ]]; then
    words="runtime json web godot-runtime godot godot3 aseprite-json sheet gif apng"
  elif [[ $previous == schema ]]; then
    words="project scene"
  elif [[ $previous == --from ]]; then
    words="lpc sheet frames animation aseprite atlas starling flare ora psd"
  elif [[ $current == -* ]]; then
    words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _pantin_cli pantin-cli
