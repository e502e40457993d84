#!/bin/bash
# test-instance.sh HEXFRONT CLI: later commands are answered by the instance that is running.
[ -n "${HEXFRONT_TEST_BUS:-}" ] || HEXFRONT_TEST_BUS=1 exec xvfb-run --auto-servernum \
  dbus-run-session --config-file="$(dirname "$0")/bus.conf" "$0" "$@"
. "$(dirname "$0")/tap.sh"
hexfront=$1 cli=$2
export GDK_BACKEND=x11 GSK_RENDERER=cairo GTK_A11Y=none GIO_USE_VFS=local ADW_DISABLE_PORTAL=1

eventually() {
  for _ in {1..600}; do
    "$@" && return
    sleep 0.1
  done
  return 1
}

shows() {
  xdotool search --all --onlyvisible --pid "$first" --name "^$1\$"
}

has_autosave() {
  grep -qs 'Stand at Mortain' "$HOME"/.local/state/hexfront/games/*.hexsave
}

# asks ARGUMENT... -- CONDITION...: a second command returns at once, and the condition comes true.
asks() {
  local arguments=()
  while [ "$1" != -- ]; do arguments+=("$1"); shift; done
  shift
  timeout 60 "$hexfront" "${arguments[@]}" && eventually "$@"
}

"$hexfront" --edit tutorial >&2 &
first=$!
check /instance/starts-in-the-editor eventually shows Tutorial

cd "$scratch"
"$cli" format mortain | sed 's/<title>[^<]*/<title>Second/' >'Été 1944.xml'
"$cli" play mortain --players random --turns 1 --save game.hexsave >/dev/null
check /instance/edits-a-relative-path asks --edit 'Été 1944.xml' -- shows Second
check /instance/edits-a-new-scenario asks --edit -- shows 'Untitled Battle'
check /instance/opens-a-save-by-uri asks "file://$scratch/game.hexsave" -- has_autosave

gapplication action org.hexfront.Hexfront quit
check /instance/quits eventually test ! -e "/proc/$first/exe"
kill "$first" 2>/dev/null
wait "$first"
check /instance/ends-without-a-warning equal $? 0
