# shellcheck shell=bash
# What the checks share. Source it.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

# copy_sources FOLDER: what a clone would hold, with the changes that are not yet committed.
copy_sources() {
  mkdir -p "$1"
  git ls-files -z --cached --others --exclude-standard |
    tar --create --null --ignore-failed-read --files-from - | tar --extract --directory "$1"
}

# expect PATTERN COMMAND...
expect() {
  local output
  output=$("${@:2}")
  grep -qE "$1" <<<"$output" || { printf '%s printed no %s in:\n%s\n' "${*:2}" "$1" "$output"; exit 1; }
}

# plays COMMAND...
plays() { expect '^Alice \(X\) wins\.$' "$@" --p1 Alice --p2 Bob <<<$'1\n4\n2\n5\n3'; }
