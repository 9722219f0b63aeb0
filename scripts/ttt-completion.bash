# shellcheck shell=bash
# Bash completion for ttt.

_ttt() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' word
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in analyze | resume | host | join | watch) command=${command:-$word} ;; esac
  done
  # Bash makes three words of --level=hard.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  local display='--input --plain --ascii --no-color --no-mouse'
  local rules='--start --rounds --best-of --size --win --think --save --no-save'
  local source=(-W '')
  case $previous in
    --start) source=(-W 'x o alternate') ;;
    --input) source=(-W 'number coordinates letter') ;;
    --computer) source=(-W 'x o both') ;;
    --level) source=(-W 'easy medium hard') ;;
    --invite) source=(-u) ;;
    --save) source=(-f) ;;
    --p1 | --p2 | --name | --rounds | --best-of | --size | --win | --think | --seed) ;;
    *)
      case $command:$current in
        :-*) source=(-W "--p1 --p2 --computer --level --seed --shared $rules $display --help --version") ;;
        :*) source=(-W 'analyze resume host join watch') ;;
        analyze:-*) source=(-W '--win --start --think') ;;
        host:-*) source=(-W "--name --invite --open $rules $display") ;;
        join:-*) source=(-W "--name $display") ;;
        *:-*) source=(-W "$display") ;;
        resume:*) source=(-f) ;;
        # compgen expands its word list, so nothing but a plain address may reach it.
        join:* | watch:*) source=(-W "$("$1" join 2>/dev/null | grep -oE '^[[:alnum:]._-]+/[[:alnum:]_-]+')") ;;
      esac
      ;;
  esac
  [[ ${source[0]} != -f ]] || compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen "${source[@]}" -- "$current")
}

complete -F _ttt ttt
