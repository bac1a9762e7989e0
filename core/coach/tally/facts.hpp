#pragma once

#include "coach/tally/equation.hpp"
#include "coach/tally/simplex.hpp"

namespace lens::coach {

// Some of a clue's empty cells, with the ways to fill them.
struct ClueTable;

// What all tallies of one position share.
class FactSources {
 public:
  explicit FactSources(const Position& position);
  ~FactSources();
  FactSources(const FactSources&) = delete;
  FactSources& operator=(const FactSources&) = delete;

 private:
  friend class Facts;

  void add_tables(const Clue& clue, const Options& options);
  void add_group(Cells group);

  const Position& position_;
  std::vector<ClueTable> tables_;
  std::vector<Cells> groups_;  // of empty cells that all see each other
};

// What the houses and the clues say of totals in one measure, each by itself. A variable is an empty cell.
class Facts {
 public:
  Facts(const FactSources& sources, Measure used);

  // Adds those bounds of cells that see each other which `point` breaks.
  void add_broken_rows(const std::vector<double>& point, double give);

  // A hash of the rows.
  [[nodiscard]] int digest() const;

  Measure measure;
  std::vector<Cell> cells;  // by variable
  std::vector<Simplex::Row> rows;
  std::vector<std::variant<Equation, Part>> origins;  // by row

 private:
  void add_equation(Equation equation);
  void add_part(Part part, int least, int most);
  void add_parts_of(const ClueTable& table);
  void add_broken_row(const Cells& group, const std::vector<double>& point, double give, int sign);

  const FactSources& sources_;
  const Position& position_;
  std::vector<int> variables_;  // by cell
};

}  // namespace lens::coach
