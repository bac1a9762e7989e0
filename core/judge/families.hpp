#pragma once

#include "puzzle/puzzle.hpp"
#include "puzzle/told.hpp"

namespace lens {

// Marks that look alike, and so stand for the same kind of rule: say, all the thin green lines.
struct Family {
  struct Candidate {
    const RuleKind* kind = nullptr;
    int form = 0;
    Suggestion::Look look = Suggestion::Look::kUsual;
    std::string_view figure;
    std::vector<int> suggestions;  // indices into Families::suggestions
  };

  Colour colour;
  bool is_of_lines = false;
  std::vector<int> marks;  // those that stand for its clues
  std::vector<Candidate> candidates;
};

struct Families {
  std::vector<Suggestion> suggestions;  // by kind, and free of faults
  std::vector<Family> list;
  std::vector<int> twins;  // marks that only picture rules that the layout has already
};

// Asks every kind of rule, but those that need naming only if they are among `named` or in the layout.
Families families_in(const Marks& marks, const Layout& layout, const std::vector<const RuleKind*>& named);

// Whether the user has spoken of one of the family's marks.
bool is_about(const MarkMeaning& meaning, const Family& family, const Marks& marks, const Shape& shape);

}  // namespace lens
