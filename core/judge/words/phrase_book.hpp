#pragma once

#include "judge/words/grammar.hpp"
#include "puzzle/rule.hpp"

namespace lens::words {

// The phrases of every kind of rule, and of plain sudoku, compiled for one size of grid.
struct PhraseBook {
  // A phrase for one choice of its subject.
  struct Entry {
    const RuleKind* kind = nullptr;  // none if it is harmless
    Phrase::Use use = Phrase::Use::kClaim;
    std::optional<int> form;
    std::optional<int> number;
    Tags needed;
    Tags allowed;  // with those that are needed
    int words = 0;
    bool is_composed = false;  // a claim that yields to any other
  };

  // It is built on first use, and any thread may ask.
  static const PhraseBook& for_digits(int size, int lowest_digit);

  int digit_count = 0;
  int first_digit = 1;

  Grammar grammar;
  std::vector<Entry> entries;
  std::map<const RuleKind*, Tags> name_tags;
  std::map<std::string_view, Tags> colour_tags;
  std::map<std::string, Tags> mark_tags;

  // Templates.
  int subject = 0;
  int joint = 0;  // between two clauses
  int mark = 0;
  int clue_name = 0;  // of any kind's clues
  int heading = 0;    // that only names marks
  int caption = 0;    // a number, a date or a grade
  int nickname = 0;   // a setter's own name for the rule that follows

  Tags marks;
  Tags take_values;  // marks whose rule is often given another number
  Tags colours;
  Tags names;
  Tags list;        // several marks or colours are meant
  Tags such;        // the mark is the one last spoken of
  Tags they;        // the subject is the last one
  Tags also;        // a second name for the same marks
  Tags bare;        // the subject is the marks themselves
  Tags of_digits;   // it means something else if said of marks, as "are different" does
  Tags of_values;   // it says "values" for digits
  Tags of_repeats;  // it says that they do not repeat
  Tags by_colour;   // it speaks of the two colours that the player shades
  Tags by_region;   // it speaks of regions, where it might have of those colours
  Tags loose;       // it holds words that the grammar does not know
  Tags applied;     // a heading goes on with "rules apply"
  Tags all;         // every clue that could be drawn is
  Tags valued;      // each clue shows a number of its own
  Tags run;         // '#' is the length of a run of cells

 private:
  PhraseBook(int size, int lowest_digit);

  void define_basics(int size, int lowest_digit);
  void add(const RuleKind* kind, const Phrase& phrase);

  std::map<std::string, int> templates_;  // many kinds share one
};

}  // namespace lens::words
