#pragma once

#include <array>

#include "puzzle/cell_set.hpp"
#include "puzzle/constraints.hpp"

namespace lens {

// The constraints of a puzzle, with all that follows from them without guessing, in a form that is quick to
// apply. Safe to share between threads.
class Propagator {
 public:
  using Candidates = std::array<std::uint16_t, Shape::kMaxCells>;

  explicit Propagator(Constraints constraints);
  Propagator(const Propagator&) = delete;
  Propagator& operator=(const Propagator&) = delete;

  [[nodiscard]] const Constraints& constraints() const { return constraints_; }

  // Narrows one set of candidates after another, for one thread.
  class Narrower {
   public:
    explicit Narrower(const Propagator& propagator)
        : propagator_(propagator), unsettled_((propagator.checks_.size() + 63) / 64) {}

    void start(Candidates& candidates);
    // Makes `settle` run every check, not only those of the narrowed cells.
    void check_everything();
    // Both are false on a contradiction.
    bool keep(Cell cell, ValueSet values);
    bool settle();
    // The cells of the check that `settle` last ran.
    [[nodiscard]] const AnyCells& culprits() const { return culprits_; }

   private:
    bool remove(const AnyCells& cells, ValueSet values);
    bool settle_house(int index);
    bool settle_sum(int index);
    bool settle_pair(int index);
    bool settle_other(int index);

    const Propagator& propagator_;
    std::uint16_t* candidates_ = nullptr;
    AnyCells fixed_;                        // cells whose value their peers have yet to lose
    std::vector<std::uint64_t> unsettled_;  // a bit for each check
    AnyCells culprits_;
    std::vector<ValueSet> values_;  // of one constraint; kept to save allocations
  };

 private:
  // Where a house shares several cells with another.
  struct Overlap {
    std::uint32_t shared;  // bit i stands for the house's cell i
    AnyCells beyond;       // the rest of the other house
  };
  struct Check {
    enum class Type { kHouse, kSum, kPair, kOther };

    Type type = Type::kHouse;
    std::vector<Cell> list;
    AnyCells cells;
    std::vector<Overlap> overlaps;  // of a house
    int sum = 0;
    bool all_differ = true;                  // of a sum
    const Constraint* constraint = nullptr;  // of a pair or another
  };
  // Some of the checks on one cell, as a word of Narrower::unsettled_.
  struct CheckBits {
    int word;
    std::uint64_t bits;
  };

  Check& add(Check::Type type, std::vector<Cell> cells);
  void add_sum(std::vector<Cell> cells, int sum);
  void add_overlaps();
  void add_derived_sums();

  Constraints constraints_;
  int size_;
  bool is_impossible_ = false;
  const std::vector<AnyCells>& peers_;
  std::vector<Check> checks_;                      // the cheap and telling ones first
  std::vector<std::vector<CheckBits>> checks_of_;  // by cell
};

}  // namespace lens
