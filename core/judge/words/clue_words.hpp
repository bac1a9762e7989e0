#pragma once

#include "judge/words/rules_text.hpp"
#include "puzzle/words.hpp"

namespace lens {

// What a rules text calls the layout's clues. Lines go by their colour only if `shown` has lines of it.
std::vector<ClueWord> clue_words_in(const std::vector<Remark>& remarks, const Layout& layout,
                                    const Marks& shown);

}  // namespace lens
