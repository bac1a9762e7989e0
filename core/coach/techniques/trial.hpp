#pragma once

#include "coach/position.hpp"

namespace lens::coach {

// Supposes a candidate and follows the singles that it forces, nearest first, until something cannot be
// filled. When the singles run out, it asks the clues.
class Trial {
 public:
  // What a placement was forced by, or what could not be filled.
  struct Cause {
    // kClue places nothing: it leaves a cell with fewer values.
    enum Kind { kSupposed, kCell, kHouse, kCage, kClue };

    Kind kind = kSupposed;
    Candidate candidate;  // a failure has only the cell, or for a house only the value
    int group = 0;        // the index of the house, the cage or the constraint
    ValueSet left = 0;    // after a clue
  };
  struct Forced {
    Cause cause;
    std::vector<std::pair<int, Candidate>>
        needs;  // earlier items of the proof, each with a candidate it removes
  };

  // With `only`, it goes by no other houses, clues and cells than those.
  explicit Trial(const Position& position, const Citation* only = nullptr);

  // Whether it ends in a contradiction. Only the values in `followed` are placed.
  bool refutes(Candidate supposed, ValueSet followed);
  // What the last trial forced. If it found no contradiction, supposing one of these finds none either.
  [[nodiscard]] const CellsByValue& forced() const { return queued_; }
  // After a refutation: the supposition, the placements that the failure needs, and the failure.
  [[nodiscard]] std::vector<Forced> proof() const;

 private:
  bool place(int index);
  bool queue_cell(int cell);
  bool queue_houses();
  bool queue_cages();
  bool ask_clues();
  void remove(Cell cell, ValueSet values, int index);
  void queue(const Cause& cause);
  bool fail(const Cause& cause);
  [[nodiscard]] std::vector<std::pair<int, Candidate>> needs_of(const Cause& cause) const;
  [[nodiscard]] std::vector<Candidate> losses_behind(int index) const;

  // A cell that a rule pairs with another.
  struct Partner {
    Cell cell;
    const std::array<ValueSet, Shape::kMaxSize>* allowed;  // by the other's value
  };

  using PlaceCounts = std::vector<std::array<std::uint8_t, Shape::kMaxSize>>;  // by house and value

  const Position& position_;
  std::vector<std::vector<Partner>> partners_;  // by cell
  std::vector<std::vector<int>> houses_of_;     // by cell
  Cells watched_;                               // whose last candidate is placed
  std::vector<int> cages_;                      // by index
  PlaceCounts first_place_counts_;
  std::vector<std::pair<int, Cells>> askable_;  // constraints by index, with their cells
  std::vector<bool> unasked_;                   // for each of those, whether its cells have changed since
  Cells narrowed_;                              // since `unasked_` was brought up to date
  std::vector<ValueSet> values_;                // of one constraint
  ValueSet followed_ = 0;
  std::vector<ValueSet> candidates_;
  CellsByValue places_;
  CellsByValue queued_;
  Board board_;
  PlaceCounts place_counts_;
  std::vector<std::pair<int, int>>
      thinned_;               // values and houses with one place left or none, not yet looked at
  std::vector<Cause> trail_;  // the placements made or queued, then any failure
  std::vector<std::array<int, Shape::kMaxSize + 1>>
      removed_by_;  // for each cell and value, an index in `trail_`
};

}  // namespace lens::coach
