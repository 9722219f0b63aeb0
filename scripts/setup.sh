# shellcheck shell=bash
# Set-up that scripts/play, scripts/test and .ci/run share. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each entry is a Debian package, and after the colon the programs or headers that show it is there.
# shellcheck disable=SC2034 # The scripts that source this one use it.
game_needs=(g++:c++ make:make cmake:cmake libncurses-dev:curses.h libcli11-dev:CLI/CLI.hpp
  libfmt-dev:fmt/format.h libunistring-dev:unistr.h)
server_needs=(libssh-dev:libssh/libssh.h libsqlite3-dev:sqlite3.h libsodium-dev:sodium.h)
# shellcheck disable=SC2034
test_needs=("${game_needs[@]}" "${server_needs[@]}" dropbear-bin:dbclient
  libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h
  libvterm-dev:vterm.h mandoc:mandoc openssh-client:ssh libnss-wrapper ncurses-term locales)

# Where Homebrew or pkg puts headers, which the compiler does not search by itself.
prefix=$(brew --prefix 2>/dev/null || echo /usr/local)

say() { printf '%s\n' "$*" >&2; }

# Software that came from elsewhere than a package counts too.
is_present() {
  local package=${1%%:*} sign=${1#*:} states
  states=$(dpkg-query -W -f '${db:Status-Status} ${Architecture}\n' "$package" 2>/dev/null) || true
  if grep -q '^installed' <<<"$states"; then
    # A package for another architecture has the same headers, but no library to link.
    grep -qxE "installed (all|$(dpkg --print-architecture))" <<<"$states"
  elif [[ $package == libncurses-dev && $(uname -s) == Darwin ]]; then
    [[ -d $prefix/opt/ncurses ]] # The system's own is no ncursesw.
  elif [[ $sign == *.h || $sign == *.hpp ]]; then
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$sign" |
      c++ -E -x c++ -I"$prefix/include" - >/dev/null 2>&1
  elif [[ $sign == "$1" ]]; then
    ! command -v apt-get >/dev/null # With no sign to look for, only a package manager can tell.
  else
    command -v "$sign" >/dev/null
  fi
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    say "There is no sudo here. Have root run: $*"
    return 1
  fi
}

# name_missing MANAGER PACKAGE...: says how to get these Debian packages from Homebrew or pkg.
name_missing() {
  local manager=$1 package names='' needs_compiler=''
  for package in "${@:2}"; do
    case $manager:$package in
      *:g++ | *:make) needs_compiler=yes ;;
      *:libvterm-dev) names+=' libvterm' ;;
      *:libgtest-dev) names+=' googletest' ;;
      *:libunistring-dev) names+=' libunistring' ;;
      pkg:libfmt-dev) names+=' libfmt' ;;
      *:libssh-dev | *:libsodium-dev) names+=" ${package%-dev}" ;;
      brew:libsqlite3-dev) names+=' sqlite' ;;
      *:dropbear-bin) names+=' dropbear' ;;
      *:libgmock-dev) ;;
      *:lib*-dev) package=${package#lib} && names+=" ${package%-dev}" ;;
      *) names+=" $package" ;;
    esac
  done
  if [[ $needs_compiler && $manager == brew ]]; then
    say "The compiler is missing. Get it with: xcode-select --install"
  elif [[ $needs_compiler ]]; then
    names+=' llvm'
  fi
  [[ -z $names ]] || say "Some packages are missing. Get them with: $manager install$names"
}

install_missing() {
  local need missing=()
  for need in "$@"; do
    is_present "$need" || missing+=("${need%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    case $(uname -s) in
      Darwin) name_missing brew "${missing[@]}" ;;
      FreeBSD | DragonFly) name_missing pkg "${missing[@]}" ;;
      *) say "Missing, by their Debian names: ${missing[*]}." ;;
    esac
    say "Then run this again."
    return 1
  fi
  say "Installing: ${missing[*]}"
  as_root apt-get update -qq || say "Going on with the package lists that are here."
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq -o Dpkg::Use-Pty=0 --no-install-recommends "${missing[@]}"
}

# Installing openssh-server would start a service, so the tests get an unpacked copy instead.
provide_sshd() {
  local folder=$root/build/openssh
  [[ ! -x /usr/sbin/sshd && ! -x $folder/usr/sbin/sshd ]] || return 0
  if ! command -v apt-get >/dev/null; then
    say "Missing: OpenSSH's server, as /usr/sbin/sshd. The tests run their own; no service is needed."
    return 1
  fi
  say "Unpacking openssh-server under build/openssh, without installing it."
  mkdir -p "$folder"
  (
    cd "$folder" || exit
    apt-get download -qq openssh-server ||
      { as_root apt-get update -qq && apt-get download -qq openssh-server; } || exit
    dpkg-deb --extract openssh-server_*.deb .
    # Of its dependencies, only the libraries that it loads.
    mapfile -t libraries < <(dpkg-deb --field openssh-server_*.deb Depends |
      grep -oE '(^|, )lib[a-z0-9.+-]+' | sed 's/^, //' | grep -v '^libpam-')
    rm openssh-server_*.deb
    install_missing "${libraries[@]}"
  )
}

# build FOLDER TARGET [CMAKE_OPTION]...
# Most of the time goes on library headers, so each part is compiled as one unit.
build() {
  local folder=$1 target=$2
  shift 2
  cmake -S "$root" -B "$folder" -G "Unix Makefiles" --log-level=WARNING \
    -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$@" >/dev/null
  cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" -- -s
}
