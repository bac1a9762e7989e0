#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "coach/step.hpp"
#include "puzzle/cell_set.hpp"
#include "puzzle/derived_sums.hpp"
#include "puzzle/puzzle.hpp"
#include "puzzle/value_set.hpp"

namespace lens::coach {

using Cells = AnyCells;

// A set of candidates: the cells for each value. Index 0 is unused.
using CellsByValue = std::array<Cells, Shape::kMaxSize + 1>;

// What each cell of the grid may hold.
using Options = std::vector<ValueSet>;

// A house, in the form that the techniques search.
struct HouseCells {
  House::Type type = House::Type::kRow;
  std::string_view name;
  std::string_view plural;
  int number = 0;
  Cells cells;
  std::vector<int> list;      // the same cells, in order
  std::vector<int> crossing;  // the houses that share several cells with it

  // The cells list[i] for each bit i.
  [[nodiscard]] Cells cells_at(std::uint32_t indices) const;
};

// What a player weighs at once: the constraints of one clue, or one of those of a global rule.
struct Clue {
  std::span<const Constraint> constraints;
  Cells cells;

  [[nodiscard]] int rule() const { return constraints[0].rule; }
};

struct Tally;

// A value for each of some cells, in their order.
using Way = std::array<std::uint8_t, 12>;
using Ways = std::vector<Way>;

// A hash of some numbers in their order.
struct Digest {
  void add(std::uint64_t number) { value = (std::rotl(value, 29) ^ number) * 0x9E3779B97F4A7C15; }

  std::uint64_t value = 1;
};

// A puzzle being solved: what is placed, and what is still possible. The layout must outlive it.
class Position {
 public:
  Position(const Layout& layout, const Board& givens, const Board& board);
  Position(const Position&) = delete;
  Position& operator=(const Position&) = delete;

  [[nodiscard]] const Layout& layout() const { return *layout_; }
  [[nodiscard]] const Shape& shape() const { return layout_->shape; }
  [[nodiscard]] int size() const { return size_; }
  // In the order of Constraints::houses.
  [[nodiscard]] const std::vector<HouseCells>& houses() const { return houses_; }
  // What the rules demand beyond their houses.
  [[nodiscard]] const std::vector<Constraint>& constraints() const { return constraints_.list(); }
  // Without those that only make peers or cages, which have techniques of their own.
  [[nodiscard]] const std::vector<Clue>& clues() const { return clues_; }
  // Those, and the cages with a sum.
  [[nodiscard]] const std::vector<Clue>& clues_and_cages() const { return clues_and_cages_; }
  [[nodiscard]] const std::vector<SummedCage>& cages() const { return cages_; }
  [[nodiscard]] const std::vector<DerivedSum>& derived_sums() const { return derived_sums_; }
  [[nodiscard]] const std::vector<std::vector<int>>& summable_areas() const { return summable_areas_; }
  [[nodiscard]] const std::vector<Cells>& peers() const { return peers_; }
  [[nodiscard]] const Cells& peers(int cell) const { return peers_[cell]; }
  [[nodiscard]] Cells seeing_all(const Cells& cells) const;
  // Whether the puzzle demands more than the houses and the constraints show.
  [[nodiscard]] bool has_unseen_demands() const;
  // Whether every rule still holds when the cells of `a` and those of `b` swap their values. Each of the two
  // holds one value.
  [[nodiscard]] bool allows_swap(const Cells& a, const Cells& b) const;
  // Null if there is none.
  [[nodiscard]] const HouseCells* house_holding(const Cells& cells) const;

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Cells& givens() const { return givens_; }
  [[nodiscard]] const Cells& open() const { return open_; }
  [[nodiscard]] ValueSet candidates(int cell) const { return candidates_[cell]; }
  [[nodiscard]] ValueSet candidates(const Cells& cells) const;
  // Its candidates, or the value that it holds.
  [[nodiscard]] ValueSet options(Cell cell) const {
    return board_[cell] != 0 ? just(board_[cell]) : candidates_[cell];
  }
  [[nodiscard]] Options options() const;
  [[nodiscard]] const Cells& places(int value) const { return places_[value]; }
  // For a house: each of its cells' candidates, and each value's places as bits like those of `cells_at`.
  using HouseMasks = std::array<std::uint32_t, Shape::kMaxSize>;
  [[nodiscard]] HouseMasks candidates_in(const HouseCells& house) const;
  [[nodiscard]] HouseMasks places_in(const HouseCells& house) const;
  [[nodiscard]] Cells cells_with_count(int candidate_count) const;
  // The candidates that only reasoning has removed: no placed digit rules them out.
  [[nodiscard]] const CellsByValue& struck() const { return struck_; }

  // Whether removing these candidates leaves a naked or hidden single.
  [[nodiscard]] bool leaves_single(const std::vector<Candidate>& eliminations) const;

  // What the finders keep, so as not to work it out again. It never changes what is true.
  struct Memory {
    std::unordered_set<std::uint64_t> fruitless;                          // digests of searches
    std::unordered_map<std::uint64_t, std::shared_ptr<const Ways>> ways;  // null where they are too many
    std::size_t bytes_of_ways = 0;
    std::vector<std::shared_ptr<const Tally>> tallies;  // that have been of use
    int tally_searches = 0;                             // since the last digit was placed
  };
  [[nodiscard]] Memory& memory() const { return memory_; }

  enum class Finder { kClueLogic, kFillings, kSums, kTallies };
  struct Search {
    Finder finder;
    int subject = 0;
    int variation = 0;
  };
  // Runs a dear search of these cells, unless it has found nothing in them before, as they are now. `run`
  // returns whether it has found anything.
  void search_once(Search search, const Cells& cells, const std::function<bool()>& run) const;
  // Tells one clue from the others.
  [[nodiscard]] int index_of(const Clue& clue) const {
    return static_cast<int>(clue.constraints.data() - constraints().data());
  }

  void eliminate(Candidate candidate);
  // Takes an elimination back. No digit may have been placed since.
  void restore(Candidate candidate);
  void place(Candidate candidate);
  void apply(const Step& step);

 private:
  const Layout* layout_;
  int size_;
  Constraints constraints_;
  std::vector<HouseCells> houses_;
  std::vector<Clue> clues_;
  std::vector<Clue> clues_and_cages_;
  std::vector<SummedCage> cages_;
  std::vector<DerivedSum> derived_sums_;
  std::vector<std::vector<int>> summable_areas_;
  const std::vector<Cells>& peers_;
  Board board_;
  Cells givens_;
  Cells open_;
  std::vector<ValueSet> candidates_;
  CellsByValue places_;
  CellsByValue struck_;
  mutable Memory memory_;
};

}  // namespace lens::coach
