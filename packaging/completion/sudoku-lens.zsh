#compdef sudoku-lens

local help='(- *)--help[print the usage]'
local json='--json[print one JSON object per line]'
local demo='--demo[use the built-in moving scene]'
local mode='--mode=[what to show]:mode:(solution play check hint)'
local overlay='--overlay=[debug overlays]:overlay:_sequence compadd - threshold candidates mesh rectified cells stats marks all'
local links='--links[print links that open each puzzle on the web]'
local sheet='--sheet=[print the puzzles to this PDF]:file:_files'
local -a rules=('--rules=[every rule beyond rows, columns and boxes]:names:' '--rules-text=[the rules in words]:text:')
local -a drawing=($help $json $mode $rules
  '--stage=[tell as much of a hint as this many presses would]:presses:'
  '--candidates[draw the candidates of every empty cell]'
  '--learned[also use the digits learned from corrections]')
local -a commands=('scan:solve the puzzles in photos' 'video:solve the puzzles in a video'
  'solve:solve puzzles given as text' 'explain:solve step by step, and rate'  'library:list the puzzles that the window has kept'
  'generate:make new puzzles' 'cameras:list the cameras')

local command=''
if (( CURRENT > 2 && ${commands[(I)${(b)words[2]}:*]} )); then
  command=$words[2]
  shift words
  (( CURRENT-- ))
fi

case $command in
  scan)
    _arguments $drawing '--out=[save the annotated photos here]:folder:_files -/' \
      '--debug=[save a picture of each stage here]:folder:_files -/' \
      $links $sheet '*:picture:_files' ;;
  video) _arguments $drawing $demo $overlay '--out=[save the annotated video]:file:_files' ':video:_files' ;;
  solve) _arguments $help $json $links $rules '*:puzzles:_files' ;;
  explain) _arguments $help $json $links $rules $sheet '*:puzzles:_files' ;;
  generate)
    _arguments $help $json $links $sheet $rules[1] '--size=[how many rows]:rows:(4 6 8 9 12 16)' \
      '--difficulty=[how hard]:grade:(easy medium hard very-hard fiendish extreme)' \
      '--count=[how many puzzles]:count:' '--seed=[the same seed gives the same puzzles]:seed:' ;;
  library) _arguments $help $json $mode $sheet ;;
  cameras) _arguments $help $json ;;
  *)
    _arguments $help $demo $mode $overlay $rules '(- *)--version[print the version]' \
      '--record=[record from the start]:file:_files' '--fullscreen[fill the screen]' \
      '--basic-window[use a plain window that needs no OpenGL]' \
      '--benchmark=[quit after this long, and print the counters]:seconds:' \
      ':command or source:{_describe command commands; _files}' ;;
esac
