// Goes through the ways to fill one clue, in which its cells that see each other differ.
#include <algorithm>

#include "coach/techniques/techniques.hpp"
#include "puzzle/words.hpp"

namespace lens::coach {
namespace {

// A player would not list the ways to fill more cells.
constexpr int kMostFilledCells = 9;
constexpr int kMostTriesPerClue = 1500;

class Filler {
 public:
  Filler(const Position& position, const Clue& clue)
      : position_(position),
        clue_(clue),
        open_((clue.cells & position.open()).list()),
        values_(position.layout().cell_count()) {}

  // Both err towards "possible" once the tries are used up.
  [[nodiscard]] ValueSet usable(Cell cell) {
    ValueSet used = 0;
    for_each_value(position_.candidates(cell), [&](int value) {
      const auto has_it = [&](const Board& filling) { return filling[cell] == value; };
      if (std::ranges::any_of(found_, has_it) || can_fill(Cells::of(cell), just(value))) used |= just(value);
    });
    return used;
  }
  [[nodiscard]] bool can_spare(const Cells& cells, int value) {
    const auto spares_it = [&](const Board& filling) {
      return std::ranges::none_of(open_,
                                  [&](Cell cell) { return filling[cell] == value && cells.has(cell); });
    };
    return std::ranges::any_of(found_, spares_it) || can_fill(cells, ~just(value));
  }

 private:
  bool can_fill(const Cells& limited, ValueSet allowed) {
    clue_.cells.for_each([&](Cell cell) {
      values_[cell] = position_.options(cell) & (limited.has(cell) ? allowed : kAnyValue);
    });
    return fill({});
  }

  bool fill(Cells decided) {
    if (--tries_left_ < 0) return true;
    if (!narrow_by(clue_.constraints, values_, position_.size())) return false;
    std::array<ValueSet, kMostFilledCells> before{};
    std::optional<Cell> next;
    for (std::size_t i = 0; i < open_.size(); ++i) {
      before[i] = values_[open_[i]];
      if (!decided.has(open_[i]) && (!next || std::popcount(before[i]) < std::popcount(values_[*next])))
        next = open_[i];
    }
    if (!next) {
      Board& filling = found_.emplace_back(values_.size());
      for (const Cell cell : open_) filling[cell] = lowest_value(values_[cell]);
      return true;
    }
    decided.add(*next);
    for (ValueSet left = values_[*next]; left != 0; left &= left - 1) {
      const ValueSet guess = just(lowest_value(left));
      for (std::size_t i = 0; i < open_.size(); ++i)
        values_[open_[i]] = before[i] & (open_[i] == *next                      ? guess
                                         : position_.peers(*next).has(open_[i]) ? ~guess
                                                                                : kAnyValue);
      if (fill(decided)) return true;
    }
    return false;
  }

  const Position& position_;
  const Clue& clue_;
  std::vector<Cell> open_;
  std::vector<ValueSet> values_;  // by cell
  std::vector<Board> found_;
  int tries_left_ = kMostTriesPerClue;
};

// `outcome` ends the sentence "Every way that is left to fill it ...".
void add_filling_step(const Position& position, Findings& findings, const Clue& clue, Deduction step,
                      std::string_view outcome) {
  const Rule& rule = position.layout().rules[clue.rule()];
  step.show(clue.cells, 0);
  step.rely_on(clue.cells);
  step.look_at_clue(clue);
  step.tell("{} Every way that is left to fill {} {}, so {}.", rule.kind->wording(rule, position.layout()),
            rule.cells.empty() ? names_of(position, clue.cells) : name_of(rule, position.shape()), outcome,
            step.outcome());
  findings.add(std::move(step));
}

// A digit in a cell outside takes that digit from the clue's cells that it sees, which the clue may not bear.
bool add_pointing(const Position& position, Findings& findings, const Clue& clue, Filler& filler, int value) {
  const Cells places = clue.cells & position.places(value);
  if (filler.can_spare(places, value)) return false;
  std::vector<Cells> tried;
  bool has_found = false;
  (position.places(value) - clue.cells).for_each([&](Cell outside) {
    const Cells seen = places & position.peers(outside);
    if (!seen.several() || std::ranges::count(tried, seen) > 0) return;
    tried.push_back(seen);
    if (filler.can_spare(seen, value)) return;
    has_found = true;
    Deduction step(position, "Clue Pointing", kClueFillingRating, (clue.cells & position.open()).count());
    step.strike(position.seeing_all(seen), just(value));
    step.show(seen, just(value));
    add_filling_step(
        position, findings, clue, std::move(step),
        fmt::format("has the {} in {}", digit_of(position, value), names_of(position, seen, "or")));
  });
  return has_found;
}

// False if it has nothing to say.
bool add_filling_steps(const Position& position, Findings& findings, const Clue& clue) {
  const Cells open = clue.cells & position.open();
  Filler filler(position, clue);
  Deduction step(position, "Clue Combination", kClueFillingRating, open.count());
  bool can_be_filled = true;
  open.for_each([&](Cell cell) {
    const ValueSet usable = filler.usable(cell);
    can_be_filled &= usable != 0;
    step.strike(Cells::of(cell), ~usable);
  });
  // Nothing fits only on a board with a mistake, about which no hint is right.
  if (!can_be_filled) return false;
  if (!step.eliminations.empty()) {
    step.show(open, kAnyValue);
    add_filling_step(position, findings, clue, std::move(step),
                     "needs different digits in cells that see each other");
    return true;
  }
  bool has_found = false;
  for_each_value(position.candidates(open),
                 [&](int value) { has_found |= add_pointing(position, findings, clue, filler, value); });
  return has_found;
}

}  // namespace

void find_clue_fillings(const Position& position, Findings& findings) {
  for (const Clue& clue : position.clues()) {
    const int open = (clue.cells & position.open()).count();
    if (open < 2 || open > kMostFilledCells || !findings.wants(kClueFillingRating, open)) continue;
    int candidates = 0;
    clue.cells.for_each([&](Cell cell) { candidates += std::popcount(position.candidates(cell)); });
    if (candidates != clue.exhausted_at && !add_filling_steps(position, findings, clue))
      clue.exhausted_at = candidates;
  }
}

}  // namespace lens::coach
