#include "coach/techniques/open_sum.hpp"
#include "coach/techniques/techniques.hpp"
#include "puzzle/sums.hpp"

namespace lens::coach {
namespace {

// Such as "The cage at r1c1 needs 12 from r1c1 and r1c2".
std::string need_text(const Position& position, const SummedCage& cage, const OpenSum& open) {
  const std::string name = capitalised(rule_name(position, cage.rule));
  if (open.sum == cage.sum) return fmt::format("{} needs {}", name, open.sum);
  return fmt::format("{} still needs {} from {}", name, open.sum, names_of(position, open.cells));
}

Deduction step_about(const Position& position, const SummedCage& cage, std::string_view name, float rating,
                     int effort) {
  Deduction step(position, name, rating, effort);
  step.look_at_rule(cage.rule, cage.cells);
  step.cite(position.constraints()[cage.index]);
  return step;
}

// What its empty cells lack, once some are filled.
std::vector<Share> rest_of(const SummedCage& cage, const OpenSum& open) {
  return {{open.cells.list(), open.sum == cage.sum ? "" : fmt::format("sum {}", open.sum)}};
}

void add_last_cell(const Position& position, Findings& findings, const SummedCage& cage,
                   const OpenSum& open) {
  if (!findings.wants(1.2F, 1)) return;
  Deduction step = step_about(position, cage, "Last Cell of a Cage", 1.2F, 1);
  open.conclude(position, step);
  step.tell("{} is {}.", names_of(position, open.cells),
            cage.cells.size() == 1
                ? "a cage by itself, so it holds the cage's sum"
                : "the last empty cell of its cage, so it holds what the others lack of the sum");
  findings.add(std::move(step));
}

// From the placed digits alone.
void add_ways(const Position& position, Findings& findings, const SummedCage& cage, const OpenSum& open) {
  const int effort = static_cast<int>(open.ways.size()) * open.cells.count();
  ValueSet used = 0;
  for (const ValueSet way : open.ways) used |= way;
  if (used == 0 || (position.candidates(open.cells) & ~used) == 0 || !findings.wants(2.4F, effort)) return;
  Deduction step = step_about(position, cage, "Cage Combination", 2.4F, effort);
  step.strike(open.cells, ~used);
  step.show(open.cells, kAnyValue);
  step.shares = rest_of(cage, open);
  const std::string ways = open.ways_text(position);
  step.tell("{}{}.", need_text(position, cage, open),
            ways.empty() ? ". Whichever way it is made, " + step.outcome() : ", which can only be " + ways);
  findings.add(std::move(step));
}

void add_ways_with_candidates(const Position& position, Findings& findings, const SummedCage& cage,
                              const OpenSum& open, const Options& options) {
  const int count = open.cells.count();
  const float rating = count == 2 ? 2.5F : 3.1F;
  const int effort = static_cast<int>(open.ways.size()) * count;
  if (!findings.wants(rating, effort)) return;
  const auto narrow = [&position, open](Options& values, const Cells& /*targets*/) {
    return open.narrow(position, values);
  };
  const auto tell = [&position, &cage, open](const Options& before, const Options& after,
                                             const Cells& targets) {
    const std::string ways = open.ways_text(position);
    return Telling{fmt::format("{}{}. With the candidates there, {}.", need_text(position, cage, open),
                               ways.empty() ? "" : ": " + ways, narrowed(position, before, after, targets)),
                   {},
                   rest_of(cage, open)};
  };
  Deduction step = step_about(position, cage, "Cage Combination", rating, effort);
  step.show(open.cells, 0);
  if (step.argue(std::make_shared<const Argument>(Argument{open.cells, narrow, tell}), options, open.cells))
    findings.add(std::move(step));
}

// The digits that every way uses.
ValueSet needed_by(const OpenSum& open, const Options& values, int size) {
  std::vector<ValueSet> own;
  open.cells.for_each([&](Cell cell) { own.push_back(values[cell]); });
  return narrow_to_combinations(own, size, open.sum).value_or(0);
}

void add_pointing(const Position& position, Findings& findings, const SummedCage& cage, const OpenSum& open,
                  int value, const Options& options) {
  const auto places_in = [open, value](const Options& values) {
    Cells places;
    open.cells.for_each([&](Cell cell) {
      if ((values[cell] & just(value)) != 0) places.add(cell);
    });
    return places;
  };
  const Cells places = places_in(options);
  const Cells targets =
      (position.seeing_all(places) & position.places(value)) | (places.several() ? Cells() : places);
  if (!targets.any()) return;
  const auto narrow = [&position, open, value, places_in](Options& values, const Cells& /*targets*/) {
    if ((needed_by(open, values, position.size()) & just(value)) == 0) return true;
    const Cells own = places_in(values);
    position.seeing_all(own).for_each([&](Cell cell) { values[cell] &= ~just(value); });
    if (own.any() && !own.several()) values[own.first()] = just(value);
    return true;
  };
  const auto tell = [&position, &cage, open, value, places_in](const Options& before, const Options& after,
                                                               const Cells& changed) {
    const Cells own = places_in(before);
    return Telling{fmt::format("{}, and every way that is left uses {}{}. So {}.",
                               need_text(position, cage, open), digit_of(position, value),
                               own == open.cells ? "" : " in " + names_of(position, own, "or"),
                               narrowed(position, before, after, changed)),
                   {},
                   rest_of(cage, open),
                   {},
                   just(value)};
  };
  Deduction step = step_about(position, cage, "Cage Pointing", 2.9F, open.cells.count());
  step.show(open.cells, 0);
  if (step.argue(std::make_shared<const Argument>(Argument{open.cells | targets, narrow, tell}), options,
                 targets))
    findings.add(std::move(step));
}

}  // namespace

void find_cage_combinations(const Position& position, Findings& findings) {
  if (position.cages().empty()) return;
  std::vector<OpenSum> sums;
  sums.reserve(position.cages().size());
  for (const SummedCage& cage : position.cages()) {
    const OpenSum& open = sums.emplace_back(position, Cells::of(cage.cells), cage.sum);
    if (open.cells.any()) (open.cells.several() ? add_ways : add_last_cell)(position, findings, cage, open);
  }
  const Options options = position.options();
  for (std::size_t index = 0; index < sums.size(); ++index) {
    if (sums[index].cells.several())
      add_ways_with_candidates(position, findings, position.cages()[index], sums[index], options);
  }
}

void find_cage_pointing(const Position& position, Findings& findings) {
  if (position.cages().empty()) return;
  const Options options = position.options();
  for (const SummedCage& cage : position.cages()) {
    const OpenSum open(position, Cells::of(cage.cells), cage.sum);
    if (open.cells.several())
      for_each_value(needed_by(open, options, position.size()),
                     [&](int value) { add_pointing(position, findings, cage, open, value, options); });
  }
}

}  // namespace lens::coach
