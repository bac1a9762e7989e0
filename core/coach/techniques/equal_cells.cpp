// Colours a cell, and follows its digit, whatever that is, along clues that copy it and into houses with one
// place for it.
#include <algorithm>
#include <map>

#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// A cell that joins the colour.
struct Joining {
  Cell cell = 0;
  const HouseCells* house = nullptr;  // in which it is the only place; null if a clue copies the digit
  const Constraint* pair = nullptr;   // that copies it
};

bool copies(const Constraint& constraint, int size) {
  const auto* table = std::get_if<PairTable>(&constraint.demand);
  for (int value = 1; table != nullptr && value <= size; ++value) {
    if ((table->seconds_for_first[value - 1] & ~just(value)) != 0) return false;
  }
  return table != nullptr;
}

// It goes by the placed digits and by sight, and by no other elimination.
class Colouring {
 public:
  Colouring(const Position& position, const std::vector<const Constraint*>& copying, Cell first)
      : position_(position), copying_(copying) {
    join({first});
  }

  // False once it has spread as far as it can.
  bool spread() {
    for (const Constraint* pair : copying_) {
      const Cells fresh = (Cells::of(pair->cells) & position_.open()) - cells_;
      if (Cells::of(pair->cells).meets(cells_) && fresh.any()) return join({fresh.first(), nullptr, pair});
    }
    for (const HouseCells& house : position_.houses()) {
      if (house.cells.meets(cells_)) continue;
      Cells places = house.cells - seen_;
      (places - position_.open()).for_each([&](Cell filled) {
        if ((possible_ & just(position_.board()[filled])) == 0) places.remove(filled);
      });
      if (places.any() && !places.several() && position_.open().has(places.first()))
        return join({places.first(), &house});
    }
    return false;
  }

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] const Cells& seen() const { return seen_; }
  // Those by which cells of the houses that it has gone through, or of `last`, copy a cell that sees the
  // colour.
  [[nodiscard]] std::map<Cell, const Constraint*> copies_used(const HouseCells* last) const {
    Cells left = last != nullptr ? last->cells : Cells();
    for (const Joining& each : joinings_) left |= each.house != nullptr ? each.house->cells : Cells();
    std::map<Cell, const Constraint*> used;
    for (auto copy = seen_as_copies_.rbegin(); copy != seen_as_copies_.rend(); ++copy) {
      if (left.has(copy->first)) left |= Cells::of(used.insert(*copy).first->second->cells);
    }
    return used;
  }
  void cite_in(Deduction& step, const HouseCells* last) const {
    for (const Joining& each : std::span(joinings_).subspan(1))
      each.house != nullptr ? step.cite(*each.house, kAnyValue) : step.cite(*each.pair);
    if (last != nullptr) step.cite(*last, kAnyValue);
    Cells copies;
    for (const auto& [cell, pair] : copies_used(last)) {
      step.cite(*pair);
      copies |= Cells::of(pair->cells);
    }
    step.cited.cells = cells_.list();
    step.shares = {{copies.list(), "", true}};
  }
  [[nodiscard]] std::string text(const HouseCells* last) const {
    std::vector<std::string> places;
    for (const Joining& each : std::span(joinings_).subspan(1))
      places.push_back(fmt::format("{} ({})", name_of(position_, each.cell),
                                   each.house != nullptr
                                       ? fmt::format("its only place in {}", each.house->name)
                                       : "by " + rule_name(position_, each.pair->rule)));
    Cells copies;
    for (const auto& entry : copies_used(last)) copies.add(entry.first);
    return fmt::format("Whatever {} is, that digit is also in {}.{}", name_of(position_, joinings_[0].cell),
                       listed(places),
                       copies.any() ? fmt::format(" It is not in {}, whose copies see one of them.",
                                                  names_of(position_, copies, "or"))
                                    : "");
  }

 private:
  bool join(const Joining& joining) {
    joinings_.push_back(joining);
    cells_.add(joining.cell);
    seen_ |= position_.peers(joining.cell);
    // A copy of a cell that sees the colour cannot have it either.
    for (const Constraint* pair : copying_) {
      const Cells fresh = Cells::of(pair->cells) - seen_;
      if (!fresh.any() || fresh.several()) continue;
      seen_ |= fresh;
      seen_as_copies_.emplace_back(fresh.first(), pair);
    }
    (position_.peers(joining.cell) - position_.open()).for_each([&](Cell filled) {
      possible_ &= ~just(position_.board()[filled]);
    });
    return true;
  }

  const Position& position_;
  const std::vector<const Constraint*>& copying_;
  std::vector<Joining> joinings_;
  Cells cells_;
  Cells seen_;
  std::vector<std::pair<Cell, const Constraint*>> seen_as_copies_;
  ValueSet possible_ = kAnyValue;
};

// The cells share their candidates. With a `house`, they also keep only those that still have a place in it.
std::shared_ptr<const Argument> sharing(const Position& position, const Colouring& colouring,
                                        const HouseCells* house) {
  const Cells equal = colouring.cells();
  const Cells places = house != nullptr ? house->cells - colouring.seen() : Cells();
  return std::make_shared<const Argument>(Argument{
      equal | places,
      [equal, places, house](Options& values, const Cells& /*targets*/) {
        ValueSet shared = house != nullptr ? 0 : kAnyValue;
        places.for_each([&](Cell cell) { shared |= values[cell]; });
        equal.for_each([&](Cell cell) { shared &= values[cell]; });
        equal.for_each([&](Cell cell) { values[cell] = shared; });
        return shared != 0;
      },
      [&position, house, places, links = colouring.text(house)](const Options& before, const Options& after,
                                                                const Cells& targets) {
        const std::string outcome = narrowed(position, before, after, targets);
        if (house == nullptr)
          return Telling{fmt::format("These equal cells share their candidates, so {}.", outcome), {links}};
        return Telling{fmt::format("In {}, the digit of these equal cells can only be in {}, so {}.",
                                   house->name, names_of(position, places, "or"), outcome),
                       {links}};
      }});
}

void add_sharing(const Position& position, Findings& findings, const Colouring& colouring,
                 const Options& options) {
  const auto add = [&](const HouseCells* house) {
    Deduction step(position, "Equal Cells", kEqualCellsRating, colouring.cells().count());
    step.show(colouring.cells() | (house != nullptr ? house->cells - colouring.seen() : Cells()), 0);
    if (!step.argue(sharing(position, colouring, house), options, colouring.cells())) return;
    house != nullptr ? step.look_at({house}) : step.look_around(colouring.cells());
    colouring.cite_in(step, house);
    findings.add(std::move(step));
  };
  ValueSet shared = kAnyValue;
  colouring.cells().for_each([&](Cell cell) { shared &= options[cell]; });
  if (shared != position.candidates(colouring.cells())) add(nullptr);
  for (const HouseCells& house : position.houses()) {
    ValueSet placeable = 0;
    (house.cells - colouring.seen()).for_each([&](Cell cell) { placeable |= options[cell]; });
    if (!house.cells.meets(colouring.cells()) && (shared & ~placeable) != 0) add(&house);
  }
}

}  // namespace

void find_equal_cells(const Position& position, Findings& findings) {
  if (position.layout().is_classic()) return;
  std::vector<const Constraint*> copying;
  for (const Constraint& each : position.constraints()) {
    if (copies(each, position.size())) copying.push_back(&each);
  }
  const Options options = position.options();
  position.open().for_each([&](Cell first) {
    Colouring colouring(position, copying, first);
    while (findings.wants(kEqualCellsRating) && colouring.spread())
      add_sharing(position, findings, colouring, options);
  });
}

}  // namespace lens::coach
