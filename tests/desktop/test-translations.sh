#!/bin/bash
# test-translations.sh HEXFRONT CLI: `build-aux/translations update` is the first step of any cure.
. "$(dirname "$0")/tap.sh"
hexfront=$1 cli=$2
translations=$root/build-aux/translations

check /potfiles/lists-every-file-with-messages diff "$root/po/POTFILES" <("$translations" sources)
while read -r language; do
  check "/$language/complete" silent "$translations" missing "$language"
  check "/$language/formats-and-plurals" \
    msgfmt --check --output=/dev/null "$root/po/$language.po"
done <"$root/po/LINGUAS"

localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8"
in_german() {
  LOCPATH=$scratch LC_ALL=de_DE.UTF-8 "$@"
}

check /build-tree/speaks-german grep -q 'Szenario-Editor' <(in_german "$hexfront" --help)
check /cli/results-stay-english diff <("$cli" info mortain && echo done) \
  <(in_german "$cli" info mortain; echo done)
