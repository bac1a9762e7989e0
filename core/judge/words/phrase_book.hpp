#pragma once

#include "judge/words/clauses.hpp"
#include "judge/words/rules_text.hpp"

namespace lens::words {

// The phrases of every kind of rule, and of plain sudoku, for one size of grid.
class PhraseBook {
 public:
  explicit PhraseBook(int size);

  // What the clause states, if some phrases account for all of it. It is empty for the rules of plain sudoku.
  [[nodiscard]] std::optional<std::vector<Statement>> statements_of(const Clause& clause) const;
  // Whether it says only what may come with a phrase of that kind, as "digits may repeat on it" does.
  [[nodiscard]] bool is_aside_on(const RuleKind& kind, const Clause& clause) const;
  // Whether what it says fits no phrase, even if its subjects and counts are left aside.
  [[nodiscard]] bool says_something_foreign(const Clause& clause) const;
  [[nodiscard]] std::vector<const RuleKind*> kinds_spoken_of(const Clause& clause) const;

 private:
  struct Pattern {
    const RuleKind* kind = nullptr;
    std::optional<int> form;
    std::vector<std::vector<std::string>> needed;  // one of each
    std::vector<std::string> barred;
    std::set<std::string, std::less<>> known;  // what it needs or allows
    bool takes_number = false;

    [[nodiscard]] bool has_needs_in(const Clause& clause) const;
    [[nodiscard]] bool matches(const Clause& clause) const;
    [[nodiscard]] bool knows(std::string_view idea) const;
  };

  void add(const RuleKind* kind, const Phrase& phrase);

  std::vector<Pattern> patterns_;
};

}  // namespace lens::words
