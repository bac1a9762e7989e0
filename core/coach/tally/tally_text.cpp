#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "coach/tally/tally.hpp"

namespace lens::coach {
namespace {

// A part as it is told: with its weights in lowest terms, and no more taken away than added.
struct Bound {
  std::vector<Constraints::Term> terms;
  int amount = 0;
  bool is_most = false;
  int times = 1;
  const Clue* clue = nullptr;
  bool is_other_side = false;  // of the equation, as that is told

  [[nodiscard]] Cells cells() const { return cells_of(terms); }
  [[nodiscard]] bool is_difference() const {
    return std::ranges::any_of(terms, [](const auto& term) { return term.weight < 0; });
  }
};

Bound bound_of(const Part& part, int least) {
  int unit = 0;
  int balance = 0;
  for (const auto& term : part.terms) {
    unit = std::gcd(unit, term.weight);
    balance += term.weight;
  }
  if (balance < 0 || (balance == 0 && least < 0)) unit = -unit;
  Bound bound{part.terms, least / unit, unit < 0, std::abs(unit), part.clue};
  for (auto& term : bound.terms) term.weight /= unit;
  return bound;
}

std::string bound_text(const Position& position, const Bound& bound, bool is_count) {
  const std::string times = counted_text(bound.times);
  if (!is_count)
    return fmt::format("{} {} {}{}", terms_text(position, bound.terms), bound.is_most ? "≤" : "≥",
                       bound.amount, times);
  if (!bound.is_difference()) {
    const std::string amount = bound.is_most && bound.amount == 0
                                   ? "none"
                                   : fmt::format("at {} {}", bound.is_most ? "most" : "least", bound.amount);
    return fmt::format("{} hold {}{}", names_of(position, bound.cells()), amount, times);
  }
  const bool is_first_added = bound.terms[0].weight > 0;
  const std::string added = name_of(position, bound.terms[is_first_added ? 0 : 1].cell);
  const std::string taken = name_of(position, bound.terms[is_first_added ? 1 : 0].cell);
  if (bound.amount == 0) return fmt::format("{} has one if {} has{}", added, taken, times);
  return fmt::format("{} has {}one more than {}{}", added, bound.is_most ? "at most " : "", taken, times);
}

// Those of one kind of clue come together, after their names.
std::string grouped_text(const Position& position, const std::vector<Bound>& bounds, bool is_count) {
  std::map<std::string_view, std::pair<std::vector<int>, std::vector<std::string>>> by_kind;
  for (const Bound& bound : bounds) {
    auto& [rules, texts] =
        by_kind[bound.clue == nullptr ? "" : position.layout().rules[bound.clue->rule()].kind->info.name];
    if (bound.clue != nullptr) rules.push_back(bound.clue->rule());
    texts.push_back(bound_text(position, bound, is_count));
  }
  std::string text;
  for (const auto& [kind, own] : by_kind)
    text +=
        fmt::format("{}: {}. ", kind.empty() ? "Seeing each other" : "By " + rule_names(position, own.first),
                    fmt::join(own.second, "; "));
  return text;
}

// Cells with the same bound come together. In a count, that a cell holds no fewer than none goes unsaid.
std::string single_cells_text(const Position& position, const std::vector<Bound>& bounds, bool is_count) {
  std::map<std::tuple<bool, int, int>, Cells> alike;
  for (const Bound& bound : bounds) {
    if (!is_count || bound.amount > 0)
      alike[{bound.is_most, bound.amount, bound.times}].add(bound.terms[0].cell);
  }
  std::vector<std::string> texts;
  for (const auto& [bound, cells] : alike) {
    const auto [is_most, amount, times] = bound;
    const std::string names = names_of(position, cells);
    if (!is_count) {
      texts.push_back(
          fmt::format("{}{} {} {}", names, cells.several() ? " each" : "", is_most ? "≤" : "≥", amount));
    } else if (is_most) {
      texts.push_back(
          fmt::format("{} {}", names, cells.several() ? "hold at most one each" : "holds at most one"));
    } else {
      texts.push_back(names + " can hold no others");
    }
    texts.back() += counted_text(times);
  }
  return texts.empty() ? "" : fmt::format("{}. ", fmt::join(texts, "; "));
}

std::string count_text(const Position& position, const Equation& equation) {
  const std::string digits = digits_of(position, equation.measure.counted);
  std::string opening = has_several(equation.measure.counted) ? "Count the digits " + digits
                                                              : fmt::format("Count the {}s", digits);
  const std::string added = houses_text(position, equation, 1);
  const std::string taken = houses_text(position, equation, -1);
  const int rest = equation.open_total(position);
  if (added.empty()) return opening;
  if (taken.empty()) return fmt::format("{}: the empty cells of {} hold {}", opening, added, rest);
  return fmt::format(
      "{}: the empty cells of {} hold {} those of {}, and shared cells cancel", opening, added,
      rest == 0 ? "as many as" : fmt::format("{} {} than", std::abs(rest), rest > 0 ? "more" : "fewer"),
      taken);
}

// In an equation of which nothing is left, the bounds cancel each other.
std::string opening_text(const Position& position, const Equation& equation) {
  if (equation.measure.counted != 0) return count_text(position, equation) + ". ";
  return equation.houses.empty() && equation.sums.empty() ? "Weigh these against each other. "
                                                          : sum_text(position, equation) + ". ";
}

Share share_of(const Bound& bound) {
  const std::string label =
      bound.is_difference() ? "" : fmt::format("{} {}", bound.is_most ? "max" : "min", bound.amount);
  return {bound.cells().list(), label, bound.is_other_side};
}

// Such as "2×35+9−15−60 = 4": the mosts less the leasts, with the equation's own number.
std::string room_text(int total, const std::vector<int>& leasts, int spare) {
  std::map<int, int, std::greater<>> counts = {{total, 1}};
  for (const int least : leasts) ++counts[-least];
  counts.erase(0);
  std::string text;
  for (const auto& [amount, count] : counts)
    text += fmt::format("{}{}{}",
                        amount < 0     ? "−"
                        : text.empty() ? ""
                                       : "+",
                        count > 1 ? fmt::format("{}×", count) : "", std::abs(amount));
  if (counts.size() > 2) return fmt::format("{} = {}", text, spare);
  return spare == 0 ? "nothing" : fmt::format("only {}", spare);
}

// The equation, each bound by itself, and then the whole.
std::vector<Move> moves_of(const Position& position, const Equation& equation,
                           const std::vector<Bound>& bounds, const std::string& ending) {
  Cells houses;
  for (const HouseCells* house : equation.houses_with(position, 0)) houses |= house->cells;
  std::vector<Move> moves = {{opening_text(position, equation), houses.list(), sides_of(equation)}};
  for (const Bound& bound : bounds)
    moves.push_back({grouped_text(position, {bound}, equation.measure.counted != 0),
                     bound.cells().list(),
                     {share_of(bound)}});
  for (Move& move : moves) move.text.pop_back();
  moves.push_back({.text = ending, .shows_step = true});
  return moves;
}

// The part of the one cell that is narrowed, if that part's own room says it all.
std::optional<std::size_t> sole_target(const Tally& tally, const Reckoning& reckoning, ValueSet lost,
                                       const Cells& targets) {
  for (std::size_t index = 0; index < tally.parts.size() && !targets.several(); ++index) {
    const std::vector<Constraints::Term>& terms = tally.parts[index].terms;
    bool says_all = cells_of(terms) == targets;
    for_each_value(lost, [&](int value) {
      says_all &= terms[0].weight * value - reckoning.leasts[index] > reckoning.spare;
    });
    if (says_all) return index;
  }
  return std::nullopt;
}

// By the elimination that comes nearest to fitting.
std::string excess_text(const Position& position, const Reckoning& reckoning, const Options& before,
                        const Options& after, const Cells& targets) {
  if (reckoning.spare == 0) return ", so ";
  std::vector<std::pair<int, Candidate>> costs;
  targets.for_each([&](Cell cell) {
    for_each_value(before[cell] & ~after[cell], [&](int value) {
      costs.emplace_back(reckoning.costs.at(cell)[value - 1], Candidate{cell, value});
    });
  });
  const auto [cost, nearest] = std::ranges::min(costs);
  return fmt::format(", but {}{} in {} would use up {}. So ", costs.size() > 1 ? "even " : "",
                     digit_of(position, nearest.value), name_of(position, nearest.cell), cost);
}

}  // namespace

Telling tally_text(const Position& position, const Tally& tally, const Reckoning& reckoning,
                   const Options& before, const Options& after, const Cells& targets) {
  const std::vector<int>& leasts = reckoning.leasts;
  const bool is_count = tally.equation.measure.counted != 0;
  int balance = 0;
  for (const Citation::House& house : tally.equation.houses) balance += house.times;
  Equation equation{tally.equation.measure};
  const int turn = balance < 0 || (balance == 0 && is_count) ? -1 : 1;
  equation.add(tally.equation, turn);

  // A short sum gives its one cell's bound at once.
  const std::optional<std::size_t> direct =
      is_count || leasts.size() > 3
          ? std::nullopt
          : sole_target(tally, reckoning, before[targets.first()] & ~after[targets.first()], targets);
  Telling told{.rules = rules_of(position, equation),
               .shares = sides_of(equation),
               .counted = equation.measure.counted};
  std::vector<Bound> singles;
  std::vector<Bound> others;
  for (std::size_t index = 0; index < leasts.size(); ++index) {
    if (index == direct) continue;
    Bound& bound = (tally.parts[index].terms.size() == 1 ? singles : others)
                       .emplace_back(bound_of(tally.parts[index], leasts[index]));
    bound.is_other_side = bound.is_most == (turn > 0);
    if (bound.terms.size() > 1 && !bound.is_difference()) told.shares.push_back(share_of(bound));
    if (bound.clue != nullptr) told.rules.push_back(rule_text(position, bound.clue->rule()));
  }
  std::ranges::sort(others, {}, [](const Bound& bound) { return bound.cells().first(); });

  std::string ending = single_cells_text(position, singles, is_count);
  if (ending.empty() && others.empty() && is_count) ending = "No other cell of these can hold one. ";
  ending += direct ? "So "
                   : fmt::format("That leaves {} to spare{}",
                                 room_text(tally.equation.open_total(position), leasts, reckoning.spare),
                                 excess_text(position, reckoning, before, after, targets));
  ending += narrowed(position, before, after, targets) + '.';
  told.reasoning = opening_text(position, equation) + grouped_text(position, others, is_count) + ending;
  if (others.size() > 2) told.moves = moves_of(position, equation, others, ending);
  return told;
}

}  // namespace lens::coach
