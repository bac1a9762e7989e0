#pragma once

#include "judge/words/sentences.hpp"

namespace lens::words {

// Whether it is only what an app or a site puts around any puzzle: buttons, counters or a copyright line.
bool is_furniture(const std::vector<Word>& words);

}  // namespace lens::words
