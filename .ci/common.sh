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

# make_system RELEASE PACKAGE: a Debian in the folder $system, with little else than that package and
# the user alice.
make_system() {
  system=$(mktemp -d -p /var/tmp) # sudo does not work where /tmp is mounted nosuid.
  trap 'rm -rf --one-file-system "$system"' EXIT
  chmod 755 "$system"
  debootstrap --variant=minbase --include="$2" "$1" "$system" >/dev/null
  chroot "$system" useradd --create-home --shell /bin/bash alice
}

# in_system USER COMMAND. The mounts are in a namespace that ends with the command.
in_system() {
  # shellcheck disable=SC2016 # The inner shell expands them.
  unshare --mount sh -ec 'mount --rbind /dev "$0/dev"; mount --rbind /proc "$0/proc"; exec chroot "$0" "$@"' \
    "$system" runuser --login "$1" --command "$2"
}

# expect PATTERN COMMAND...
expect() {
  local output
  output=$("${@:2}")
  grep -qE "$1" <<<"$output" || { printf '%s printed no %s in:\n%s\n' "${*:2}" "$1" "$output"; exit 1; }
}

# plays COMMAND...
plays() { expect '^Alice \(X\) wins\.$' "$@" --p1 Alice --p2 Bob <<<$'1\n4\n2\n5\n3'; }

# seeded COMMAND...: prints a puzzle of each game and level, and rounds between computers.
seeded() {
  local game level
  for game in classic ultimate misere vanishing gomoku; do
    for level in easy medium hard; do
      "$@" puzzle --game $game --level $level --seed 7 --no-grid <<<solution || return
    done
    for level in 1 3 6; do
      "$@" --game $game --computer both --level $level --seed 7 --rounds 1 --no-grid </dev/null || return
    done
  done
}

# plays_alike COMMAND...: a round ends as it should, and seeds give what they give on this machine.
plays_alike() {
  plays "$@"
  plays scripts/play
  seeded build/play/ttt >build/seeded-here
  seeded "$@" >build/seeded-there
  diff build/seeded-here build/seeded-there
}
