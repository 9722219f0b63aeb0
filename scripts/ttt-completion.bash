# shellcheck shell=bash
# Bash completion for ttt.

# The options that a command takes. The first argument is empty for a match at this keyboard.
_ttt_options() {
  local display='--input --plain --no-grid --ascii --no-color --no-mouse --no-bell'
  local rules='--game --start --rounds --best-of --clock --moves --size --win --rule --think --save --no-save'
  case $1 in
    '') echo "--p1 --p2 --computer --level --seed --warn --shared --no-talk --listen $rules $display --help --version" ;;
    analyze) echo '--game --moves --size --input --win --rule --start --think' ;;
    study) echo "--game --moves --size --win --rule --start --think --round --export $display" ;;
    host) echo "--name --invite --open --ssh --listen $rules $display" ;;
    join) echo "--name --no-save --shared $display" ;;
    watch) echo "--shared $display" ;;
    resume) echo "--warn --listen $display" ;;
    serve) echo "--listen --no-talk $display" ;;
    club) echo "$display" ;;
    'club standings') echo '--csv' ;;
    'club tournament') echo '--game --size --win --rule --clock' ;;
    replay) echo "--round --export $display" ;;
    puzzle) echo "--date --game --rule --level --seed --no-save $display" ;;
  esac
}

# Rooms that are open to the user, and the user's own also by their bare names. compgen expands its
# word list, so nothing but plain addresses may come out of these two.
_ttt_open_rooms() {
  local rooms
  rooms=$("$1" join 2>/dev/null | grep -oE '^[[:alnum:]._-]+/[[:alnum:]_-]+')
  echo "$rooms"
  sed -n "s|^$(id -un)/||p" <<<"$rooms"
}

# Rooms that the user has hosted a recorded match in.
_ttt_own_rooms() {
  grep -hsE '^room [[:alnum:]_-]+$' "${XDG_STATE_HOME:-$HOME/.local/state}"/ttt/*.ttt </dev/null |
    cut -c6- | sort -u
}

_ttt() {
  local current=${COMP_WORDS[COMP_CWORD]} command='' operand='' given=() pending='' word
  # Bash makes three words of --level=hard.
  [[ $current != = ]] || current=''
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $pending ]]; then
      [[ $word == = ]] || pending=''
    elif [[ $word == --* ]]; then
      given+=("$word")
      case $word in --plain | --ascii | --csv | --no-* | --open | --ssh | --shared | --warn | --help | --version) ;; *) pending=$word ;; esac
    elif [[ $command == club ]]; then
      command+=" $word"
    elif [[ $command ]]; then
      operand=$word
    else
      command=$word
    fi
  done

  local source=(-W '') words='' candidate option
  case $pending:$command:$current in
    --start:analyze:* | --start:study:*) words='x o' ;;
    --start:*) words='x o alternate' ;;
    --input:*) words='number coordinates letter' ;;
    --game:*) words='classic ultimate misere vanishing gomoku' ;;
    --computer:*) words='x o both' ;;
    --level:*) words='easy medium hard 1 2 3 4 5 6 7 8' ;;
    --clock:*) words='1+0 3+2 5+3 10+5 15+10' ;;
    --rule:*) words='freestyle standard renju' ;;
    --export:*) words='sgf psq' ;;
    --invite:*) source=(-u) ;;
    --save:*) source=(-f) ;;
    --*) ;;
    :*:-*)
      for option in $(_ttt_options "$command"); do
        case "$option: ${given[*]} " in
          --rounds:*' --best-of '* | --best-of:*' --rounds '* | --save:*' --no-save '* | --no-save:*' --save '*) ;;
          --size:*' --game '* | --win:*' --game '*) [[ " ${COMP_WORDS[*]} " =~ \ (ultimate|misere|vanishing)\  ]] || words+=" $option" ;;
          *) words+=" $option" ;;
        esac
      done
      ;;
    ::*)
      for candidate in analyze study resume history replay puzzle host join watch serve club engine; do
        for option in "${given[@]}"; do
          [[ " $(_ttt_options $candidate) " == *" $option "* ]] || continue 2
        done
        words+=" $candidate"
      done
      ;;
    :resume:* | :replay:* | :study:*) [[ $operand ]] || source=(-f) ;;
    :club:*) words='who standings tournament end remove allow reset' ;;
    :host:*) [[ $operand ]] || words=$(_ttt_own_rooms) ;;
    :join:* | :watch:*) [[ $operand ]] || words=$(_ttt_open_rooms "$1") ;;
  esac
  [[ -z $words ]] || source=(-W "$words")
  [[ ${source[0]} != -f ]] || compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen "${source[@]}" -- "$current")
}

complete -F _ttt ttt
