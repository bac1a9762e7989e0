#include "coach/position.hpp"

#include <algorithm>

namespace lens::coach {
namespace {

std::vector<Clue> clues_among(const Constraints& constraints, const Layout& layout, bool with_cages) {
  std::vector<Clue> clues;
  const auto add = [&](std::span<const Constraint> own) {
    const auto says_little = [&](const Constraint& each) {
      const auto* distinct = std::get_if<Distinct>(&each.demand);
      return distinct != nullptr && !(with_cages && distinct->sum);
    };
    if (std::ranges::all_of(own, says_little)) return;
    Clue& clue = clues.emplace_back(Clue{own});
    for (const Constraint& constraint : own) clue.cells |= Cells::of(constraint.cells);
  };
  for_each_rule(constraints.list(), [&](std::span<const Constraint> own) {
    if (!layout.rules[own[0].rule].cells.empty()) return add(own);
    for (const Constraint& part : own) add({&part, 1});
  });
  return clues;
}

}  // namespace

Cells HouseCells::cells_at(std::uint32_t indices) const {
  Cells chosen;
  for (; indices != 0; indices &= indices - 1) chosen.add(list[std::countr_zero(indices)]);
  return chosen;
}

Position::Position(const Layout& layout, const Board& givens, const Board& board)
    : layout_(&layout),
      size_(layout.size()),
      constraints_(constraints_of(layout)),
      clues_(clues_among(constraints_, layout, false)),
      clues_and_cages_(clues_among(constraints_, layout, true)),
      cages_(constraints_.summed_cages()),
      derived_sums_(lens::derived_sums(constraints_)),
      summable_areas_(layout.is_classic() ? std::vector<std::vector<int>>()
                                          : lens::summable_areas(constraints_)),
      peers_(constraints_.peers()),
      board_(layout.cell_count()),
      candidates_(layout.cell_count(), values_up_to(size_)) {
  houses_.reserve(constraints_.houses().size());
  for (const House& house : constraints_.houses())
    houses_.push_back(
        {house.type, house.name, house.plural, house.number, Cells::of(house.cells), house.cells});

  for (int first = 0; first < std::ssize(houses_); ++first) {
    for (int second = 0; second < first; ++second) {
      const Cells shared = houses_[first].cells & houses_[second].cells;
      if (!shared.any() || !shared.several()) continue;
      houses_[first].crossing.push_back(second);
      houses_[second].crossing.push_back(first);
    }
  }

  for (int cell = 0; cell < layout.cell_count(); ++cell) open_.add(cell);
  for (int value = 1; value <= size_; ++value) places_[value] = open_;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (givens[cell] != 0) givens_.add(cell);
    if (board[cell] != 0) place({cell, board[cell]});
  }
}

bool Position::has_unseen_demands() const {
  return !constraints_.unknowns().empty() || !shape().short_houses().empty();
}

Cells Position::seeing_all(const Cells& cells) const {
  Cells seeing = open_;
  cells.for_each([&](int cell) { seeing &= peers_[cell]; });
  return seeing;
}

// A house or a cage is kept by a swap if it holds equally many cells of both sides. Any other constraint has
// to be clear of them.
bool Position::allows_swap(const Cells& a, const Cells& b) const {
  const auto is_balanced = [&](const Cells& group) { return (group & a).count() == (group & b).count(); };
  const auto beyond_lines = std::span(houses_).subspan(2 * size_ * shape().grids().size());
  // Within one grid the lines are balanced by a rectangle's shape, but those of an overlapping grid may not
  // be.
  const std::span<const HouseCells> at_risk = shape().is_one_grid() ? beyond_lines : houses_;
  return !has_unseen_demands() && std::ranges::all_of(at_risk, is_balanced, &HouseCells::cells) &&
         std::ranges::all_of(constraints(), [&](const Constraint& constraint) {
           const Cells cells = Cells::of(constraint.cells);
           return std::holds_alternative<Distinct>(constraint.demand) ? is_balanced(cells)
                                                                      : !cells.meets(a | b);
         });
}

const HouseCells* Position::house_holding(const Cells& cells) const {
  const HouseCells* found = nullptr;
  for (const HouseCells& house : houses_) {
    if (cells.within(house.cells) && (found == nullptr || house.type == House::Type::kRegion)) found = &house;
  }
  return found;
}

ValueSet Position::candidates(const Cells& cells) const {
  ValueSet values = 0;
  cells.for_each([&](int cell) { values |= candidates_[cell]; });
  return values;
}

Position::HouseMasks Position::candidates_in(const HouseCells& house) const {
  HouseMasks masks{};
  for (int i = 0; i < size(); ++i) masks[i] = candidates_[house.list[i]];
  return masks;
}

Position::HouseMasks Position::places_in(const HouseCells& house) const {
  HouseMasks masks{};
  for (int i = 0; i < size(); ++i) {
    for_each_value(candidates_[house.list[i]], [&](int value) { masks[value - 1] |= 1U << i; });
  }
  return masks;
}

Cells Position::cells_with_count(int candidate_count) const {
  Cells cells;
  open_.for_each([&](int cell) {
    if (std::popcount(candidates_[cell]) == candidate_count) cells.add(cell);
  });
  return cells;
}

Options Position::options() const {
  Options all(candidates_.size());
  for (Cell cell = 0; cell < std::ssize(all); ++cell) all[cell] = options(cell);
  return all;
}

void Position::search_once(Search search, const Cells& cells, const std::function<bool()>& run) const {
  Digest key;
  for (const int number : {static_cast<int>(search.finder), search.subject, search.variation})
    key.add(number);
  cells.for_each([&](Cell cell) { key.add(options(cell)); });
  if (!memory_.fruitless.contains(key.value) && !run()) memory_.fruitless.insert(key.value);
}

bool Position::leaves_single(const std::vector<Candidate>& eliminations) const {
  CellsByValue left = places_;
  for (const Candidate gone : eliminations) left[gone.value].remove(gone.cell);
  for (const Candidate gone : eliminations) {
    int options = 0;
    for (int value = 1; value <= size(); ++value) options += left[value].has(gone.cell) ? 1 : 0;
    if (options == 1) return true;
    for (const HouseCells& house : houses_) {
      if (house.cells.has(gone.cell) && !(house.cells & left[gone.value]).several()) return true;
    }
  }
  return false;
}

void Position::eliminate(Candidate candidate) {
  candidates_[candidate.cell] &= ~just(candidate.value);
  places_[candidate.value].remove(candidate.cell);
  struck_[candidate.value].add(candidate.cell);
}

void Position::restore(Candidate candidate) {
  candidates_[candidate.cell] |= just(candidate.value);
  places_[candidate.value].add(candidate.cell);
  struck_[candidate.value].remove(candidate.cell);
}

void Position::place(Candidate candidate) {
  const Cells& peers = peers_[candidate.cell];
  board_[candidate.cell] = candidate.value;
  open_.remove(candidate.cell);
  memory_.tally_searches = 0;
  candidates_[candidate.cell] = 0;
  peers.for_each([&](int peer) { candidates_[peer] &= ~just(candidate.value); });
  for (CellsByValue* sets : {&places_, &struck_}) {
    for (Cells& cells : *sets) cells.remove(candidate.cell);
    (*sets)[candidate.value] = (*sets)[candidate.value] - peers;
  }
}

void Position::apply(const Step& step) {
  for (const Candidate candidate : step.eliminations) eliminate(candidate);
  if (step.placement) place(*step.placement);
}

}  // namespace lens::coach
