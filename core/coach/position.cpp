#include "coach/position.hpp"

namespace lens::coach {
namespace {

House describe_house(const Rules& rules, int group, bool has_boxes) {
  const auto numbered = [](std::string noun, int index) { return noun.append(std::to_string(index + 1)); };
  const int index = group % rules.size;
  if (group < rules.size) return {House::kRow, numbered("row ", index)};
  if (group < 2 * rules.size) return {House::kColumn, numbered("column ", index)};
  if (group < 3 * rules.size) {
    if (has_boxes) return {House::kRegion, numbered("box ", index)};
    return {House::kRegion, std::string("the region of ") + cell_name(rules.groups[group][0], rules.size)};
  }
  if (rules.diagonals && index < 2)
    return {House::kExtra, index == 0 ? "the falling diagonal" : "the rising diagonal"};
  return {House::kExtra, numbered("window ", rules.diagonals ? index - 2 : index)};
}

}  // namespace

Cells House::cells_at(std::uint32_t indices) const {
  Cells chosen;
  for (; indices != 0; indices &= indices - 1) chosen.add(list[std::countr_zero(indices)]);
  return chosen;
}

Position::Position(const Rules& rules, const Board& givens, const Board& board)
    : rules_(&rules),
      derived_sums_(lens::derived_sums(rules)),
      peers_(rules.cell_count()),
      board_(rules.cell_count()),
      candidates_(rules.cell_count(), values_up_to(rules.size)) {
  const bool has_boxes = box_rows_of(rules) != 0;
  for (int group = 0; group < std::ssize(rules.groups); ++group) {
    const Cells cells = Cells::of(rules.groups[group]);
    if (cells.count() == rules.size) {
      houses_.emplace_back(describe_house(rules, group, has_boxes)).cells = cells;
    } else {
      partial_groups_.push_back(cells);
    }
  }
  for (const Cage& cage : rules.cages) partial_groups_.push_back(Cells::of(cage.cells));
  const auto link = [&](const Cells& cells) {
    cells.for_each([&](int cell) { peers_[cell] |= cells - Cells::of(cell); });
  };
  for (const Cells& cells : partial_groups_) link(cells);
  for (House& house : houses_) {
    link(house.cells);
    house.list = house.cells.list();
    for (int other = 0; other < std::ssize(houses_); ++other) {
      if (&houses_[other] != &house && (houses_[other].cells & house.cells).several())
        house.crossing.push_back(other);
    }
  }

  for (int cell = 0; cell < rules.cell_count(); ++cell) open_.add(cell);
  for (int value = 1; value <= rules.size; ++value) places_[value] = open_;
  for (int cell = 0; cell < rules.cell_count(); ++cell) {
    if (givens[cell] != 0) givens_.add(cell);
    if (board[cell] != 0) place({cell, board[cell]});
  }
}

Cells Position::seeing_all(const Cells& cells) const {
  Cells seeing = open_;
  cells.for_each([&](int cell) { seeing &= peers_[cell]; });
  return seeing;
}

const House* Position::house_holding(const Cells& cells) const {
  const House* found = nullptr;
  for (const House& house : houses_) {
    if (cells.within(house.cells) && (found == nullptr || house.kind == House::kRegion)) found = &house;
  }
  return found;
}

ValueSet Position::candidates(const Cells& cells) const {
  ValueSet values = 0;
  cells.for_each([&](int cell) { values |= candidates_[cell]; });
  return values;
}

Position::HouseMasks Position::candidates_in(const House& house) const {
  HouseMasks masks{};
  for (int i = 0; i < size(); ++i) masks[i] = candidates_[house.list[i]];
  return masks;
}

Position::HouseMasks Position::places_in(const House& house) const {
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

bool Position::leaves_single(const std::vector<Candidate>& eliminations) const {
  CellsByValue left = places_;
  for (const Candidate gone : eliminations) left[gone.value].remove(gone.cell);
  for (const Candidate gone : eliminations) {
    int options = 0;
    for (int value = 1; value <= size(); ++value) options += left[value].has(gone.cell) ? 1 : 0;
    if (options == 1) return true;
    for (const House& house : houses_) {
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

void Position::place(Candidate candidate) {
  const Cells& peers = peers_[candidate.cell];
  board_[candidate.cell] = candidate.value;
  open_.remove(candidate.cell);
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
