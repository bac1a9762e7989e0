#pragma once

#include <stop_token>

#include "formats/puzzle_text.hpp"

namespace lens {

// The puzzle that a short link stands for, or why there is none. Any other is left as it is. It is fetched
// from SudokuPad's stores, which can take half a minute, and kept in the user's data folder for next time.
// Any thread.
ParsedPuzzle fetched(ParsedPuzzle parsed, const std::stop_token& stop = {});

}  // namespace lens
