#pragma once

#include <algorithm>
#include <set>

#include "judge/words/spelling.hpp"
#include "judge/words/split.hpp"

namespace lens::words {

// Words parted by spaces. Each also stands for its forms with -s, -es, -ed and -ing.
class WordList {
 public:
  explicit WordList(std::string_view list) {
    for (std::string& word : parts_of(list)) words_.insert(std::move(word));
  }

  [[nodiscard]] bool has(const std::string& word) const {
    return std::ranges::any_of(stems_of(word),
                               [&](const std::string& stem) { return words_.contains(stem); });
  }
  [[nodiscard]] long count_in(const std::vector<Word>& words) const {
    return std::ranges::count_if(words, [&](const Word& word) { return has(word.text); });
  }
  [[nodiscard]] bool is_in(const std::vector<Word>& words) const { return count_in(words) > 0; }

 private:
  std::set<std::string> words_;
};

}  // namespace lens::words
