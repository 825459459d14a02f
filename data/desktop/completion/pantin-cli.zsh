#compdef pantin-cli
# Commands and options come from the program's own --help.

if (( CURRENT == 2 )); then
  compadd -- --help --version ${(f)"$($words[1] --help 2>/dev/null | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')"}
elif [[ $words[CURRENT-1] == --format ]]; then
  compadd runtime json web godot-runtime godot godot3 aseprite-json sheet gif apng
elif [[ $words[CURRENT-1] == schema ]]; then
  compadd project scene
elif [[ $words[CURRENT-1] == --from ]]; then
  compadd lpc sheet frames animation aseprite atlas starling flare ora psd
elif [[ $PREFIX == -* ]]; then
  compadd -- ${(f)"$($words[1] $words[2] --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')"}
else
  _files
fi
