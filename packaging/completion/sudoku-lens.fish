set -l commands scan video solve explain generate library cameras
set -l within __fish_seen_subcommand_from
set -l window "not $within $commands"
set -l drawing "$within scan video"

complete -c sudoku-lens -n __fish_is_first_arg -a scan -d 'Solve the puzzles in photos'
complete -c sudoku-lens -n __fish_is_first_arg -a video -d 'Solve the puzzles in a video'
complete -c sudoku-lens -n __fish_is_first_arg -a solve -d 'Solve puzzles given as text'
complete -c sudoku-lens -n __fish_is_first_arg -a explain -d 'Solve step by step, and rate'
complete -c sudoku-lens -n __fish_is_first_arg -a generate -d 'Make new puzzles'
complete -c sudoku-lens -n __fish_is_first_arg -a library -d 'List the puzzles that the window has kept'
complete -c sudoku-lens -n __fish_is_first_arg -a cameras -d 'List the cameras'

complete -c sudoku-lens -l help -d 'Print the usage'
complete -c sudoku-lens -n $window -l version -d 'Print the version'
complete -c sudoku-lens -n $window -l record -r -d 'Record from the start'
complete -c sudoku-lens -n $window -l fullscreen -d 'Fill the screen'
complete -c sudoku-lens -n $window -l basic-window -d 'Use a plain window that needs no OpenGL'
complete -c sudoku-lens -n $window -l benchmark -x -d 'Quit after this many seconds, and print the counters'
complete -c sudoku-lens -n "$window; or $within video" -l demo -d 'Use the built-in moving scene'
complete -c sudoku-lens -n "$window; or $within video" -l overlay -x -d 'Debug overlays' \
    -a '(__fish_append , threshold candidates mesh rectified cells stats marks all)'
complete -c sudoku-lens -n "$window; or $within scan video library" -l mode -x -a 'solution play check hint' -d 'What to show'
complete -c sudoku-lens -n $drawing -l out -r -d 'Save the annotated photos or video'
complete -c sudoku-lens -n $drawing -l stage -x -d 'Tell as much of a hint as this many presses would'
complete -c sudoku-lens -n $drawing -l candidates -d 'Draw the candidates of every empty cell'
complete -c sudoku-lens -n $drawing -l learned -d 'Also use the digits learned from corrections'
complete -c sudoku-lens -n "$within scan explain generate library" -l sheet -r -d 'Print the puzzles to this PDF'
complete -c sudoku-lens -n "$within scan" -l debug -x -a '(__fish_complete_directories)' -d 'Save a picture of each stage'
complete -c sudoku-lens -n "$within scan solve explain generate" -l links -d 'Print links that open each puzzle on the web'
complete -c sudoku-lens -n "not $within cameras library" -l rules -x -d 'Every rule beyond rows, columns and boxes'
complete -c sudoku-lens -n "not $within cameras generate library" -l rules-text -x -d 'The rules in words'
complete -c sudoku-lens -n "$within generate" -l size -x -a '4 6 8 9 12 16' -d 'How many rows'
complete -c sudoku-lens -n "$within generate" -l difficulty -x -a 'easy medium hard very-hard fiendish extreme' -d 'How hard'
complete -c sudoku-lens -n "$within generate" -l count -x -d 'How many puzzles'
complete -c sudoku-lens -n "$within generate" -l seed -x -d 'The same seed gives the same puzzles'
complete -c sudoku-lens -n "$within $commands" -l json -d 'Print one JSON object per line'
