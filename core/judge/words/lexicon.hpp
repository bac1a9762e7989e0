#pragma once

#include <span>

#include "judge/words/vocabulary.hpp"

namespace lens::words {

struct Entry {
  Role role;
  std::string_view
      concepts;  // parted by spaces. The role is that of the first; the others have entries of their own
  std::string_view wordings;  // parted by commas, without endings such as -s, -ed, -ing and -ly
};

std::span<const Entry> lexicon();

}  // namespace lens::words
