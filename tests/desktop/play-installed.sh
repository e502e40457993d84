#!/bin/bash
# play-installed.sh PREFIX: plays in both programs of an installation, for build-aux/check-install.
set -euo pipefail
bin=$1/bin
HOME=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$HOME"' EXIT
unset "${!XDG_@}" LANGUAGE
export GDK_BACKEND=x11 GSK_RENDERER=cairo GTK_A11Y=none GSETTINGS_BACKEND=memory LC_ALL=C.UTF-8
export DBUS_SESSION_BUS_ADDRESS=disabled: G_DEBUG=fatal-warnings
cd "$HOME"

"$bin/hexfront-cli" play mortain --players recruit --json | grep '"end"' >/dev/null
localedef -i fr_FR -f UTF-8 "$HOME/fr_FR.UTF-8"
LOCPATH=$HOME LC_ALL=fr_FR.UTF-8 "$bin/hexfront" --help | grep 'éditeur de scénarios' >/dev/null

# Start the game, accept the suggested set-up, and pass until the computer has moved.
"$bin/hexfront" mortain &
window=$(timeout 60 xdotool search --sync --all --onlyvisible --pid $! --name Hexfront)
xdotool mousemove --window "$window" 300 20
for _ in {1..120}; do
  xdotool key alt+s g e sleep 0.5
  "$bin/hexfront-cli" replay --json .local/state/hexfront/games/*.hexsave 2>/dev/null |
    grep '"move"' >/dev/null && exit
done
echo "No unit moved in the window's game" >&2
exit 1
