// Houses, sums and bounds that between them leave little room, in the digits' total or in a count of some.
#include <algorithm>

#include "coach/tally/search.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

constexpr int kMostCells = 81;
constexpr int kMostSearchesForADigit = 400;  // of some 10 ms each

// The digits that a clue on two cells keeps to themselves, such as 3 and 6 on a black dot or 2 and 8 on an X.
std::vector<ValueSet> families_of(const Constraint& pair, int size) {
  std::vector<ValueSet> families;
  for (int value = 1; value <= size; ++value) {
    ValueSet family = just(value);
    for (int round = 0; round < size; ++round) {
      std::array<ValueSet, 2> values = {family, values_up_to(size)};
      if (pair.narrow(values, size)) family |= values[1];
    }
    families.push_back(family);
  }
  return families;
}

// Odd, low, middle and single digits, thirds, and what the clues suggest. Each stands for its complement too.
std::vector<ValueSet> classes_of(const Position& position) {
  const int size = position.size();
  const ValueSet all = values_up_to(size);
  constexpr ValueSet kOdd = 0x5555;
  constexpr ValueSet kEveryThird = 0x9249;
  std::vector<ValueSet> classes = {kOdd, kEveryThird, kEveryThird << 1, kEveryThird << 2};
  for (int count = 1; count <= size; ++count) {
    classes.insert(classes.end(), {just(count), values_up_to(count)});
    if (2 * count < size) classes.push_back(values_up_to(count) | ~values_up_to(size - count));
  }
  for (const Clue& clue : position.clues_and_cages()) {
    const Constraint& first = clue.constraints[0];
    if (clue.cells.count() == 2 && first.cells.size() == 2)
      std::ranges::copy(families_of(first, size), std::back_inserter(classes));
    // Lines that keep consecutive digits together or apart.
    for (int value = 1; value < size && std::holds_alternative<OneOfSets>(first.demand); ++value)
      classes.push_back(just(value) | just(value + 1));
  }
  for (ValueSet& digits : classes) digits = all & (2 * std::popcount(digits & all) > size ? ~digits : digits);
  std::ranges::sort(classes);
  classes.erase(std::ranges::unique(classes).begin(), classes.end());
  std::erase(classes, 0);
  return classes;
}

float rating_of(const Tally& tally) {
  return tally.size <= kSmallTally ? kTallyRating : tally.size <= 2 * kSmallTally ? 6.5F : 7.4F;
}

void cite(const Position& position, const Tally& tally, const Cells& cells, Deduction& step) {
  const Equation& equation = tally.equation;
  step.cited = {.cells = cells.list(),
                .houses = equation.houses,
                .clues = equation.sums,
                .counted = equation.measure.counted};
  for (const Part& part : tally.parts) {
    Citation::Part& cited = step.cited.parts.emplace_back();
    for (const auto& [cell, weight] : part.terms) cited.terms.emplace_back(cell, weight);
    for (const Constraint& each : part.by) {
      step.cite(each);
      cited.clues.push_back(static_cast<int>(&each - position.constraints().data()));
    }
    // What is counted several times over is hard to picture.
    step.wants_example |= std::abs(part.terms[0].weight) > 1;
  }
}

// Returns what it eliminates.
std::vector<Candidate> add_tally(const Position& position, Findings& findings, const Tally& tally) {
  const Equation& equation = tally.equation;
  Deduction step(position, equation.measure.counted != 0 ? "Counting Digits" : "Least and Most",
                 rating_of(tally), static_cast<int>(tally.size));
  Cells cells;
  for (const Part& part : tally.parts) cells |= cells_of(part.terms);
  step.show(cells, 0);
  if (!step.argue(argument_of(position, tally), position.options(), cells)) return {};
  const std::vector<const HouseCells*> houses = equation.houses_with(position, 0);
  houses.empty() ? step.look_around(cells) : step.look_at(houses);
  cite(position, tally, cells, step);
  std::vector<Candidate> eliminations = step.eliminations;
  findings.add(std::move(step));
  return eliminations;
}

}  // namespace

void find_tallies(const Position& position, Findings& findings) {
  if (position.layout().is_classic() || position.size() > kLargestTalliedSize ||
      position.open().count() > kMostCells)
    return;
  // A tally holds to the end, and is far quicker to use again than to find.
  bool has_any = false;
  for (const auto& known : position.memory().tallies)
    has_any |= !add_tally(position, findings, known->in(position)).empty();
  int& searches = position.memory().tally_searches;
  if (has_any || searches >= kMostSearchesForADigit) return;
  const FactSources sources(position);
  std::vector<ValueSet> classes = classes_of(position);
  if (position.layout().lowest_digit() == 1) classes.insert(classes.begin(), 0);
  bool has_small_one = false;
  for (const ValueSet counted : classes) {
    if (has_small_one || !findings.wants(kTallyRating)) return;
    Facts facts(sources, {counted});
    position.search_once({Position::Finder::kTallies, static_cast<int>(counted), facts.digest()}, {}, [&] {
      ++searches;
      const std::size_t before = position.memory().tallies.size();
      search_tallies(position, facts, findings.stop(), [&](Tally tally) {
        std::vector<Candidate> eliminations = add_tally(position, findings, tally);
        if (eliminations.empty()) return eliminations;
        has_small_one |= tally.size <= kSmallTally;
        position.memory().tallies.push_back(std::make_shared<const Tally>(std::move(tally)));
        return eliminations;
      });
      return position.memory().tallies.size() > before;
    });
  }
}

}  // namespace lens::coach
