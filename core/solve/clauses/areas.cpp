#include "solve/clauses/areas.hpp"

#include <algorithm>

#include "puzzle/rules/toolkit.hpp"

namespace lens::clauses {
namespace {

std::vector<std::vector<Cell>> neighbours_in(const Shape& shape) {
  std::vector<std::vector<Cell>> neighbours(shape.cell_count());
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) neighbours[cell] = side_neighbours(shape, cell);
  return neighbours;
}

struct Flood {
  std::vector<Cell> cells;
  std::vector<bool> has;    // by cell
  Clause walls = {kNever};  // after a place for what follows from them

  // Over the cells whose literal is not false.
  Flood(Cell first, const std::vector<Literal>& belongs, const std::vector<std::vector<Cell>>& neighbours,
        const ClauseSolver& solver)
      : cells({first}), has(belongs.size()) {
    std::vector<bool> is_seen(belongs.size());
    is_seen[first] = has[first] = true;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (const Cell next : neighbours[cells[i]]) {
        if (is_seen[next]) continue;
        is_seen[next] = true;
        has[next] = !solver.is_false(belongs[next]);
        if (has[next]) cells.push_back(next);
        if (!has[next] && belongs[next] != kNever) walls.push_back(belongs[next]);
      }
    }
  }
};

void add_lemma(Clause reason, Literal follows, const ClauseSolver& solver, std::vector<Clause>& lemmas) {
  if (solver.is_true(follows)) return;
  reason[0] = follows;
  lemmas.push_back(std::move(reason));
}

}  // namespace

ConnectedColours::ConnectedColours(const Shape& shape, const Unknowns& unknowns, const CellLiterals& literals,
                                   const ClauseSolver& solver)
    : neighbours_(neighbours_in(shape)), solver_(solver) {
  for (const Variable colour : unknowns.colours()) {
    for (const int value : {1, 2}) has_colour_[value - 1].push_back(literals.holds(colour, value));
  }
}

void ConnectedColours::operator()(std::vector<Clause>& lemmas) const {
  for (const std::vector<Literal>& belongs : has_colour_) {
    const auto first = std::ranges::find_if(belongs, [&](Literal each) { return solver_.is_true(each); });
    if (first == belongs.end() || !lemmas.empty()) continue;
    Flood flood(static_cast<Cell>(first - belongs.begin()), belongs, neighbours_, solver_);
    flood.walls.push_back(~*first);
    for (Cell cell = 0; cell < std::ssize(belongs); ++cell) {
      if (!flood.has[cell]) add_lemma(flood.walls, ~belongs[cell], solver_, lemmas);
    }
  }
}

ConnectedRegions::ConnectedRegions(const Shape& shape, const Unknowns& unknowns, const CellLiterals& literals,
                                   ClauseSolver& solver)
    : size_(shape.size()),
      neighbours_(neighbours_in(shape)),
      together_(shape.cell_count(), std::vector(shape.cell_count(), kNever)),
      literals_(literals),
      solver_(solver) {
  constexpr double kDistantInterest = 0.5;
  for (Cell a = 0; a < shape.cell_count(); ++a) {
    together_[a][a] = kAlways;
    for (Cell b = 0; b < a; ++b) {
      const auto [rows, columns] = shape.place_of(a) - shape.place_of(b);
      const bool is_in_reach = std::abs(rows) + std::abs(columns) < size_;
      const auto known = unknowns.pairs().find({b, a});
      const Literal literal = known != unknowns.pairs().end()
                                  ? literals.holds(known->second, lowest_value(Unknowns::kYes))
                              : is_in_reach ? ~solver.add_variable(kDistantInterest)
                                            : kNever;
      together_[a][b] = together_[b][a] = literal;
      if (!is_in_reach) solver.add({~literal});
      for (int value = 1; value <= size_ && rows != 0 && columns != 0; ++value)
        solver.add({~literal, ~literals.holds(a, value), ~literals.holds(b, value)});
    }
  }
  for (Cell a = 0; a < shape.cell_count(); ++a) {
    for (const auto [b, c] : shape.borders()) {
      if (a == b || a == c) continue;
      solver.add({~together_[a][b], ~together_[b][c], together_[a][c]});
      solver.add({~together_[a][c], ~together_[b][c], together_[a][b]});
      solver.add({~together_[a][b], ~together_[a][c], together_[b][c]});
    }
  }
}

void ConnectedRegions::look_at_region(Cell first, std::vector<Clause>& lemmas) const {
  const std::vector<Literal>& belongs = together_[first];
  const Flood flood(first, belongs, neighbours_, solver_);
  Clause members = {kNever};
  for (Cell cell = 0; cell < std::ssize(belongs); ++cell) {
    if (cell == first || !solver_.is_true(belongs[cell])) continue;
    if (!flood.has[cell]) return add_lemma(flood.walls, ~belongs[cell], solver_, lemmas);
    if (std::ssize(members) == size_) return add_lemma(members, ~belongs[cell], solver_, lemmas);
    members.push_back(~belongs[cell]);
  }
  if (std::ssize(flood.cells) < size_) return lemmas.push_back(flood.walls);
  for (const Cell cell : flood.cells) {
    if (solver_.is_true(belongs[cell])) continue;
    if (std::ssize(members) == size_) add_lemma(members, ~belongs[cell], solver_, lemmas);
    if (std::ssize(flood.cells) == size_) add_lemma(flood.walls, belongs[cell], solver_, lemmas);
  }
  // A digit with one place left in the flood is there.
  for (int value = 1; value <= size_ && lemmas.empty(); ++value) {
    const auto may_hold = [&](Cell cell) { return !solver_.is_false(literals_.holds(cell, value)); };
    const auto place = std::ranges::find_if(flood.cells, may_hold);
    if (place != flood.cells.end() && std::any_of(place + 1, flood.cells.end(), may_hold)) continue;
    Clause reason = literals_.or_is_among(flood.walls, flood.cells, value);
    if (place == flood.cells.end()) return lemmas.push_back(std::move(reason));
    std::erase(reason, literals_.holds(*place, value));
    add_lemma(reason, literals_.holds(*place, value), solver_, lemmas);
    add_lemma(reason, belongs[*place], solver_, lemmas);
  }
}

void ConnectedRegions::operator()(std::vector<Clause>& lemmas) const {
  for (Cell first = 0; first < std::ssize(together_) && lemmas.empty(); ++first) {
    const auto is_joined = [&](Cell other) {
      return other < first && solver_.is_true(together_[first][other]);
    };
    if (std::ranges::none_of(neighbours_[first], is_joined)) look_at_region(first, lemmas);
  }
}

}  // namespace lens::clauses
