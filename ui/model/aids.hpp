#pragma once

#include <set>

#include "pipeline/page_reading.hpp"

namespace lens::ui {

// What helps a player without telling anything that is not on the board. Main thread.
class Aids {
 public:
  // Call before use, with the layout on the board. It goes only by rules that are settled and out of the fog.
  void follow(const PageReading& reading, const Layout& layout);

  // Those that cannot hold the same digit.
  [[nodiscard]] std::vector<Cell> cells_seen_by(Cell cell) const { return peers_[cell].list(); }
  // Those that all of `cells` see.
  [[nodiscard]] std::vector<Cell> cells_seen_by(const std::set<Cell>& cells) const;
  [[nodiscard]] ValueSet candidates_in(Cell cell, const Board& digits) const;
  // Such as "15 in 2 cells: 69 78", for the cage or the sandwich at that cell. Empty if there is none.
  [[nodiscard]] std::string combinations_at(Cell cell, const Board& digits) const;

 private:
  Layout known_;
  std::vector<AnyCells> peers_;
};

// How many more of a value the grid needs. None if that depends on the solution.
std::optional<int> digits_left(const Shape& shape, const Board& digits, int value);

}  // namespace lens::ui
