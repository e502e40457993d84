# For the scripts here: a private home, and `check NAME COMMAND...`, which reports in TAP.
set -u
root=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
count=0
trap 'rm -rf "$scratch"; echo "1..$count"' EXIT
unset "${!XDG_@}"
export HOME=$scratch XDG_RUNTIME_DIR=$scratch

check() {
  local name=$1 output
  shift
  count=$((count + 1))
  if output=$("$@" 2>&1); then
    echo "ok $count $name"
  else
    echo "not ok $count $name"
    sed 's/^/# /' <<<"$output"
  fi
}

# Fails if the command fails or prints anything.
silent() {
  local output
  output=$("$@" 2>&1) && [ -z "$output" ] || { echo "$output"; false; }
}

equal() {
  [ "$1" = "$2" ] || { echo "Expected '$2', but got '$1'"; false; }
}
