# shellcheck shell=bash
_sudoku_lens() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=''
  local rules='--rules --rules-text'
  local drawing="$rules --mode --stage --candidates --out --learned --json"
  # Bash splits --mode=hint into three words.
  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word != = ]] || word=''
  if [[ $previous == --mode ]]; then
    choices='solution play check hint'
  elif [[ $previous == --difficulty ]]; then
    choices='easy medium hard very-hard fiendish extreme'
  elif [[ $previous == --overlay ]]; then
    mapfile -t COMPREPLY < <(compgen -P "${word%"${word##*,}"}" \
      -W 'threshold candidates mesh rectified cells stats marks all' -- "${word##*,}")
    return
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
      scan) choices="$drawing --debug --links --sheet" ;;
      video) choices="$drawing --demo --overlay" ;;
      solve) choices="$rules --links --json" ;;
      explain) choices="$rules --sheet --links --json" ;;
      generate) choices='--size --rules --difficulty --count --seed --sheet --links --json' ;;
      library) choices='--sheet --mode --json' ;;
      cameras) choices='--json' ;;
      *) choices="$rules --demo --record --mode --overlay --fullscreen --basic-window --benchmark --version" ;;
    esac
    choices+=' --help'
  elif ((COMP_CWORD == 1)); then
    choices='scan video solve explain generate library cameras'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
# With no match, file names are offered.
complete -o default -F _sudoku_lens sudoku-lens
