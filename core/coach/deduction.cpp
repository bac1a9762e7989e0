#include "coach/deduction.hpp"

#include <algorithm>
#include <tuple>

namespace lens::coach {
namespace {

template <typename Item>
void add_once(std::vector<Item>& items, Item item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

}  // namespace

Deduction::Deduction(const Position& position, std::string_view name, float step_rating, int step_effort)
    : Step{.technique = std::string(name), .rating = step_rating},
      effort(step_effort),
      position_(&position) {}

void Deduction::show(const Cells& shown, ValueSet values) {
  shown.for_each([&](int cell) {
    add_once(cells, cell);
    for_each_value(position_->candidates(cell) & values, [&](int value) {
      add_once(candidates, {cell, value});
    });
  });
}

void Deduction::show_whole(const Cells& shown) {
  show(shown, kAnyValue);
  rely_on(shown);
}

void Deduction::show_places(const HouseCells& house, ValueSet values) {
  for_each_value(values, [&](int value) { show(house.cells & position_->places(value), just(value)); });
  rely_on(house, values);
}

void Deduction::rely_on(const Cells& relied) {
  for (int value = 1; value <= position_->size(); ++value)
    premises[value] |= relied & position_->struck()[value];
  (relied & position_->open()).for_each([&](Cell cell) { add_once(cited.cells, cell); });
}

void Deduction::rely_on(const HouseCells& house, ValueSet values) {
  for_each_value(values, [&](int value) { premises[value] |= house.cells & position_->struck()[value]; });
  cite(house, values);
}

void Deduction::cite(const HouseCells& house, ValueSet values) {
  const auto index = static_cast<int>(&house - position_->houses().data());
  const auto known = std::ranges::find(cited.houses, index, &Citation::House::index);
  (known != cited.houses.end() ? *known : cited.houses.emplace_back(Citation::House{index})).values |=
      values & values_up_to(position_->size());
}

void Deduction::cite(const Constraint& constraint) {
  const Citation::Clue clue{static_cast<int>(&constraint - position_->constraints().data())};
  add_once(cited.clues, clue);
}

void Deduction::cite(const Clue& clue) {
  for (const Constraint& constraint : clue.constraints) cite(constraint);
}

void Deduction::strike(const Cells& targets, ValueSet values) {
  targets.for_each([&](int cell) {
    for_each_value(position_->candidates(cell) & values, [&](int value) {
      add_once(eliminations, {cell, value});
    });
  });
}

void Deduction::conclude(Candidate placed) {
  placement = placed;
  add_once(cells, placed.cell);
  conclusion = fmt::format("{} is {}.", name_of(*position_, placed.cell), digit_of(*position_, placed.value));
}

bool Deduction::argue(std::shared_ptr<const Argument> reasons, const Options& before, const Cells& targets) {
  Options after = before;
  // Nothing fits only on a board with a mistake, about which no hint is right.
  if (!reasons->narrow(after, targets)) return false;
  eliminations.clear();
  Cells changed;
  targets.for_each([&](Cell cell) {
    for_each_value(before[cell] & ~after[cell], [&](int value) { eliminations.push_back({cell, value}); });
    if (before[cell] != after[cell]) changed.add(cell);
  });
  if (eliminations.empty()) return false;
  Telling telling = reasons->tell(before, after, changed);
  reasoning = std::move(telling.reasoning);
  rules = std::move(telling.rules);
  if (!telling.shares.empty()) shares = std::move(telling.shares);
  moves = std::move(telling.moves);
  brief = std::move(telling.brief);
  candidates.clear();
  for (const Cell cell : cells) {
    // A cell that may still hold nearly anything shows nothing. In a count, it shows whether it may hold the
    // digits.
    const bool says_much = changed.has(cell) || 3 * std::popcount(after[cell]) <= 2 * position_->size();
    const bool is_sure = (after[cell] & ~telling.counted) == 0;
    const ValueSet shown = telling.counted != 0 && !is_sure ? telling.counted
                           : says_much || is_sure           ? kAnyValue
                                                            : 0;
    if (position_->open().has(cell))
      for_each_value(after[cell] & shown, [&](int value) { candidates.push_back({cell, value}); });
  }
  for (int value = 1; value <= position_->size(); ++value)
    premises[value] |= reasons->cells & position_->struck()[value];
  argument = std::move(reasons);
  return true;
}

void Deduction::keep_only(std::vector<Candidate> wanted) {
  const std::string told = outcome();
  const std::size_t at = reasoning.rfind(told);
  if (at == std::string::npos) return;
  eliminations = std::move(wanted);
  reasoning.replace(at, told.size(), outcome());
}

void Deduction::look_at(const std::vector<const HouseCells*>& houses) {
  Cells all;
  for (const HouseCells* house : houses) all |= house->cells;
  area = all.list();
  where = fmt::format("Look at {}.", names_of(houses));
}

void Deduction::look_at_rule(int rule, std::vector<Cell> rule_cells) {
  area = std::move(rule_cells);
  where = fmt::format("Look at {}.", rule_name(*position_, rule));
}

void Deduction::look_at_clue(const Clue& clue) {
  look_at_rule(clue.rule(), clue.cells.list());
  if (position_->layout().rules[clue.rule()].cells.empty())
    where = fmt::format("Look at {}.", names_of(*position_, clue.cells));
}

void Deduction::look_around(const Cells& around) {
  if (const HouseCells* house = position_->house_holding(around)) return look_at({house});
  std::vector<const HouseCells*> regions;
  for (const HouseCells& house : position_->houses()) {
    if (house.type == House::Type::kRegion && house.cells.meets(around)) regions.push_back(&house);
  }
  if (!regions.empty()) return look_at(regions);
  area = around.list();
  where = fmt::format("Look at {}.", names_of(*position_, around));
}

bool Findings::wants(float rating, int effort) const {
  if (stop_.stop_requested()) return false;
  if (keep_ != kEasiest || kept_.empty()) return rating <= ceiling_;
  return std::tuple(rating, false, effort) < std::tuple(kept_[0].rating, !easiest_leads_on_, kept_[0].effort);
}

bool Findings::leads_on(const Deduction& deduction) const {
  return deduction.placement || position_.leaves_single(deduction.eliminations);
}

bool Findings::would_keep(const Deduction& deduction) const {
  if (!deduction.placement && deduction.eliminations.empty()) return false;
  if (keep_ != kEasiest || kept_.empty()) return deduction.rating <= ceiling_;
  return std::tuple(deduction.rating, !leads_on(deduction), deduction.effort) <
         std::tuple(kept_[0].rating, !easiest_leads_on_, kept_[0].effort);
}

void Findings::add(Deduction deduction) {
  if (!would_keep(deduction)) return;
  std::ranges::sort(deduction.eliminations);
  std::erase_if(deduction.candidates,
                [&](Candidate shown) { return std::ranges::binary_search(deduction.eliminations, shown); });
  if (keep_ == kEasiest) {
    kept_.clear();
    easiest_leads_on_ = leads_on(deduction);
  }
  if (keep_ == kEquals) {
    // One longer trial often does the work of many short ones. A classic keeps to the scale.
    const float reach = deduction.is_trial && !position_.layout().is_classic() ? 0.45F : 0;
    ceiling_ = std::min(ceiling_,
                        deduction.placement ? std::max(deduction.rating, floor_) : deduction.rating + reach);
    std::erase_if(kept_, [&](const Deduction& each) { return !each.placement && each.rating > ceiling_; });
  }
  kept_.push_back(std::move(deduction));
}

float chain_rating(int base_tenths, int length) {
  // The thresholds are 4, 6, 8, 12, 16, 24, ...
  int tenths = base_tenths;
  for (int threshold = 4; length - 2 > threshold; ++tenths) {
    threshold = std::has_single_bit(static_cast<unsigned>(threshold)) ? threshold * 3 / 2 : threshold * 4 / 3;
  }
  return static_cast<float>(tenths) / 10;
}

}  // namespace lens::coach
