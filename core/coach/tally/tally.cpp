#include "coach/tally/tally.hpp"

#include <algorithm>

namespace lens::coach {
namespace {

Cells cells_behind(const Part& part) {
  Cells cells = cells_of(part.terms);
  for (const Constraint& each : part.by) cells |= Cells::of(each.cells);
  return cells;
}

// The same tally is made many times over with a cell or two changed, so each part's last result is kept.
class Reckoner {
 public:
  Reckoner(const Position& position, Tally tally) : position_(position), tally_(std::move(tally)) {
    for (const Part& part : tally_.parts) kept_.push_back({cells_behind(part).list()});
  }

  bool narrow(Options& values) {
    const std::optional<Reckoning> reckoning = reckon(values);
    if (!reckoning || reckoning->spare < 0) return !reckoning;
    for (const auto& [cell, cost] : reckoning->costs) {
      for (int i = 0; i < position_.size(); ++i)
        values[cell] &= cost[i] > reckoning->spare ? ~just(i + 1) : kAnyValue;
    }
    return true;
  }

  // Only after `narrow` has taken something from `before`.
  Telling tell(const Options& before, const Options& after, const Cells& targets) {
    return tally_text(position_, tally_, reckon(before).value_or(Reckoning()), before, after, targets);
  }

 private:
  struct Kept {
    std::vector<Cell> cells;
    std::vector<ValueSet> values;  // of those, for which `least` holds
    std::optional<Least> least;
  };

  // Nothing if a part has too many ways.
  std::optional<Reckoning> reckon(const Options& values) {
    Reckoning reckoning{.spare = tally_.equation.open_total(position_)};
    for (std::size_t index = 0; index < kept_.size(); ++index) {
      Kept& kept = kept_[index];
      const auto value_of = [&](Cell cell) { return values[cell]; };
      if (!std::ranges::equal(kept.values, kept.cells, {}, {}, value_of)) {
        kept.values.resize(kept.cells.size());
        std::ranges::transform(kept.cells, kept.values.begin(), value_of);
        kept.least = least_of(position_, tally_.parts[index], tally_.equation.measure, values);
      }
      if (!kept.least) return std::nullopt;
      const Least& least = *kept.least;
      reckoning.spare -= reckoning.leasts.emplace_back(least.total);
      for (std::size_t term = 0; term < least.with.size(); ++term) {
        auto& cost = reckoning.costs[tally_.parts[index].terms[term].cell];
        // That a part cannot hold a digit at all is for a simpler step to say.
        for (int i = 0; i < position_.size(); ++i)
          cost[i] += least.with[term][i] == Least::kNever ? 0 : least.with[term][i] - least.total;
      }
    }
    return reckoning;
  }

  const Position& position_;
  Tally tally_;
  std::vector<Kept> kept_;  // by part
};

}  // namespace

Tally Tally::in(const Position& position) const {
  Tally now = *this;
  const auto is_filled = [&](Cell cell) { return !position.open().has(cell); };
  for (Part& part : now.parts) {
    std::erase_if(part.terms, [&](const auto& term) { return is_filled(term.cell); });
    std::erase_if(part.filled, is_filled);
    // A last cell is told by its candidates, and its clue is not named.
    if (part.terms.size() == 1) part = {.terms = std::move(part.terms)};
  }
  std::erase_if(now.parts, [](const Part& part) { return part.terms.empty(); });
  return now;
}

Cells Tally::cells() const {
  Cells all;
  for (const Part& part : parts) all |= cells_behind(part);
  return all;
}

std::shared_ptr<const Argument> argument_of(const Position& position, Tally tally) {
  const Cells cells = tally.cells();
  const auto reckoner = std::make_shared<Reckoner>(position, std::move(tally));
  return std::make_shared<const Argument>(Argument{
      cells, [reckoner](Options& values, const Cells& /*targets*/) { return reckoner->narrow(values); },
      std::bind_front(&Reckoner::tell, reckoner)});
}

}  // namespace lens::coach
