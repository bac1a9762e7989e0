#pragma once

#include "puzzle/alphabet.hpp"
#include "puzzle/constraints.hpp"
#include "puzzle/rule.hpp"

namespace lens {

// All of a puzzle but its givens. By default a classic 9x9.
struct Layout {
  Shape shape;
  std::vector<Rule> rules;  // by kind, in the order of the list, which `add` keeps
  Alphabet alphabet = Alphabet::kDigitsThenLetters;

  [[nodiscard]] int size() const { return shape.size(); }
  [[nodiscard]] int cell_count() const { return shape.cell_count(); }
  // The number that the value 1 stands for in sums. The 0 of a large grid's 0 to F is only a symbol.
  [[nodiscard]] int lowest_digit() const { return alphabet == Alphabet::kFromZero && size() <= 10 ? 0 : 1; }
  // Whether it has boxes and nothing more, at any size.
  [[nodiscard]] bool is_classic() const;
  [[nodiscard]] bool has(const RuleKind& kind) const;
  [[nodiscard]] bool labels_corners() const;
  [[nodiscard]] bool hides(Hides what) const;
  [[nodiscard]] bool hides_something() const { return hides(Hides::kModifiers) || hides(Hides::kAreas); }

  void add(std::vector<Rule> more);
  void remove(const RuleKind& kind);

  bool operator==(const Layout&) const = default;
};

struct Puzzle {
  Layout layout;
  Board givens;

  bool operator==(const Puzzle&) const = default;
};

// "classic", or the names of what applies, such as "jigsaw" and "killer".
std::vector<std::string_view> variant_names(const Layout& layout);
// The same for people, such as "Jigsaw" and "Extra Region".
std::vector<std::string> variant_titles(const Layout& layout);
// The names, joined by '+'.
std::string variant_name(const Layout& layout);

// For a layout from outside. Throws std::runtime_error at the first fault, or beyond 2,000 rules.
void require_sound_rules(const Layout& layout);

Constraints constraints_of(const Layout& layout);
Marks draw_rules(const Layout& layout);

// Whether a filled grid is a solution, by the plain checks. Where the layout hides something, `full` has to
// go on with the layers of unknowns.hpp.
bool obeys(const Layout& layout, const Board& full);

// The index of a rule that cannot hold with the digit in `cell` and the others on `board`.
std::optional<int> rule_broken_by(const Constraints& constraints, const Board& board, Cell cell);

// The filled cells that repeat a value where they must differ, or that two by two break a rule. In order.
std::vector<Cell> clashing_cells(const Layout& layout, const Board& board);

}  // namespace lens
