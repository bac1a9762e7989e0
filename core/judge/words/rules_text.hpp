#pragma once

#include "puzzle/rule.hpp"

// What a rules text says.
namespace lens {

struct Statement {
  const RuleKind* kind = nullptr;
  std::optional<int> form;
  std::optional<int> number;         // for each of its clues
  std::vector<std::string> colours;  // of the clues that it is about; none if it names none
  // It holds for each run of this many cells along a line, and not for the line as a whole.
  std::optional<int> run_length;
  std::vector<std::string> figures;  // such as "circle", if its kind has no look of its own
  bool is_of_every_clue = false;     // as "all lines" is, whatever else is said of each colour

  bool operator==(const Statement&) const = default;
};

// One sentence of the text.
struct Remark {
  enum class Grasp {
    kRule,          // it states or names variant rules
    kHarmless,      // it changes nothing: a greeting, credits, an example, the rules of plain sudoku
    kNotUnderstood  // it may change any rule
  };

  std::string sentence;  // as written
  Grasp grasp = Grasp::kRule;
  std::vector<Statement> statements;   // if it is not understood, those of the parts that are
  std::vector<const RuleKind*> about;  // the kinds whose clues it may be speaking of
  // False for English that has none of the words of sudoku rules, as the prose near a printed grid may be.
  bool may_be_a_rule = true;
};

// A remark for every sentence, for a grid of that size. Past 20,000 bytes, a text is not understood.
std::vector<Remark> read_rules_text(std::string_view text, int size, int lowest_digit = 1);

}  // namespace lens
