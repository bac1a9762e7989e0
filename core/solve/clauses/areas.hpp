#pragma once

#include "solve/clauses/cell_literals.hpp"

// That an area is connected would take too many clauses. These serve as ClauseSolver::Lemmas instead: they
// flood what an area can still reach, and give the cells that stop the flood as the reason.
namespace lens::clauses {

// The arguments of both must outlive them.
class ConnectedColours {
 public:
  ConnectedColours(const Shape& shape, const Unknowns& unknowns, const CellLiterals& literals,
                   const ClauseSolver& solver);

  void operator()(std::vector<Clause>& lemmas) const;

 private:
  std::vector<std::vector<Cell>> neighbours_;
  std::array<std::vector<Literal>, 2> has_colour_;  // by colour and cell
  const ClauseSolver& solver_;
};

// Regions have no names, which would multiply every case. It has a variable for each two cells instead.
class ConnectedRegions {
 public:
  ConnectedRegions(const Shape& shape, const Unknowns& unknowns, const CellLiterals& literals,
                   ClauseSolver& solver);

  void operator()(std::vector<Clause>& lemmas) const;

 private:
  void look_at_region(Cell first, std::vector<Clause>& lemmas) const;

  int size_;
  std::vector<std::vector<Cell>> neighbours_;
  std::vector<std::vector<Literal>> together_;  // by cell and cell
  const CellLiterals& literals_;
  const ClauseSolver& solver_;
};

}  // namespace lens::clauses
