#pragma once

#include "judge/words/phrase_book.hpp"

// A sentence as a row of clauses, each of which is a subject and a phrase.
namespace lens::words {

// What has last been spoken of. A clause that names no mark of its own is about this.
struct Topic {
  Tags tags;
  int headings = 0;  // that have named a rule since the last clause which was no heading
};

struct Clause {
  enum class Type {
    kSaying,    // a subject and a phrase
    kHeading,   // names rules or marks
    kCaption,   // a number, a date or a grade
    kNickname,  // a setter's own name for the rule that follows
    kGap        // words that no template fits
  };

  Type type = Type::kGap;
  Tags tags;  // with those that it takes from the topic
  std::optional<int> number;
  // For each of its marks, the phrases that fit.
  std::vector<std::vector<const PhraseBook::Entry*>> phrases;
  bool says_digits = false;      // and not only "the value of a digit"
  bool defines_heading = false;  // it says what the heading before it means

  [[nodiscard]] bool has_claim() const;
  // Whether it says something of a variant rule.
  [[nodiscard]] bool explains_a_rule() const {
    return type == Type::kSaying && phrases[0][0]->kind != nullptr;
  }
};

// The way to part the words that leaves the fewest in gaps. `topic` moves on to what the last clause is
// about.
std::vector<Clause> clauses_in(const std::vector<Word>& words, const PhraseBook& book, Topic& topic,
                               long& work_left);

// The marks and names that the words hold anywhere.
Tags marks_mentioned_in(const std::vector<Word>& words, const PhraseBook& book, long& work_left);

}  // namespace lens::words
