#pragma once

#include "coach/position.hpp"

namespace lens::coach {

// Supposes a candidate and follows the singles that it forces, nearest first, until something cannot be
// filled. When the singles run out, it asks the clues. Suppositions can be made within suppositions.
class Trial {
 public:
  // What a placement was forced by, or what could not be filled.
  struct Cause {
    // The last three place nothing: they leave a cell with fewer values.
    enum Kind { kSupposed, kCell, kHouse, kCage, kClue, kSubset, kRefuted };

    Kind kind = kSupposed;
    Candidate candidate;  // a failure has only the cell, or for a house only the value
    int group = 0;        // the index of the house, the cage or the constraint
    ValueSet left = 0;    // where it places nothing
    bool fails = false;
    int depth = 0;  // how many suppositions are open beside the first
  };
  struct Forced {
    Cause cause;
    // Earlier items of the proof, each with a candidate that it removes. For kRefuted they are the
    // supposition and its failure, each with what was supposed.
    std::vector<std::pair<int, Candidate>> needs;
    // For kSubset: cells that see each other, and all that they may hold.
    std::vector<Cell> subset;
    ValueSet held = 0;
  };
  // A supposition, what its failure needs, and the failure. An inner one has the same form, and is followed
  // by kRefuted.
  using Proof = std::vector<Forced>;

  // With `only`, it goes by no other houses, clues and cells than those. If the cells are few, it
  // also counts the digits of those that see each other.
  explicit Trial(const Position& position, const Citation* only = nullptr);

  // Whether it ends in a contradiction. Only the values in `followed` are placed.
  bool refutes(Candidate supposed, ValueSet followed);
  // What the last trial forced. If it found no contradiction, supposing one of these finds none either.
  [[nodiscard]] const CellsByValue& forced() const { return now_.queued; }
  // After a refutation, with no inner supposition open.
  [[nodiscard]] Proof proof() const { return pruned_from(0); }

  // These go on from a trial of all values, and return whether they end in a contradiction.
  // Follows also what was already forced before anything was supposed.
  bool catch_up();
  bool suppose(Candidate supposed);
  // The innermost supposition has failed, so its candidate goes.
  bool deny();
  // Takes the innermost supposition back.
  void forget();

  // The candidates of each empty cell, and the places of each value in each house that has at most
  // `most_places`. One candidate of each is true.
  [[nodiscard]] std::vector<std::vector<Candidate>> choices(int most_places) const;
  // The logarithm to base 2 of the ways to choose one candidate in each cell.
  [[nodiscard]] float freedom() const;

 private:
  bool follow(int from);
  bool place(int index);
  bool queue_cell(int cell);
  bool queue_houses();
  bool queue_cages();
  bool ask_clues();
  bool count_subsets();
  void remove(Cell cell, ValueSet values, int index);
  void queue(const Cause& cause);
  bool fail(Cause cause);
  int note(Cause cause);
  [[nodiscard]] Proof pruned_from(int first) const;
  [[nodiscard]] std::vector<std::pair<int, Candidate>> needs_of(int index) const;
  [[nodiscard]] std::vector<Candidate> losses_behind(int index) const;

  // A cell that a rule pairs with another.
  struct Partner {
    Cell cell;
    const std::array<ValueSet, Shape::kMaxSize>* allowed;  // by the other's value
  };

  using PlaceCounts = std::vector<std::array<std::uint8_t, Shape::kMaxSize>>;  // by house and value

  // What a supposition changes.
  struct State {
    std::vector<ValueSet> candidates;
    CellsByValue places;
    CellsByValue queued;
    Board board;
    PlaceCounts place_counts;
    std::vector<bool> unasked;  // for each of `askable_`, whether its cells have changed since it was asked
  };

  const Position& position_;
  std::vector<std::vector<Partner>> partners_;  // by cell
  std::vector<int> houses_;                     // by index
  std::vector<std::vector<int>> houses_of_;     // by cell
  Cells watched_;                               // whose last candidate is placed
  bool counts_subsets_;
  std::vector<int> cages_;  // by index
  PlaceCounts first_place_counts_;
  std::vector<std::pair<int, Cells>> askable_;  // constraints by index, with their cells
  Cells narrowed_;                              // since `unasked` was brought up to date
  std::vector<ValueSet> values_;                // of one constraint
  ValueSet followed_ = 0;
  State now_;
  // For each open inner supposition, the state before it and its index in `trail_`. Spare ones save
  // allocations.
  std::vector<std::pair<State, int>> outer_;
  int depth_ = 0;
  // Values and houses with one place left or none, not yet looked at.
  std::vector<std::pair<int, int>> thinned_;
  // The placements made or queued, then any failure. Only what is within a denied supposition has its needs.
  Proof trail_;
  // For each cell and value, an index in `trail_`.
  std::vector<std::array<int, Shape::kMaxSize + 1>> removed_by_;
};

}  // namespace lens::coach
