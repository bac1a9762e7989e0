#include "puzzle/rules/measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace lens {
namespace {

using enum Measure::Quantity;
using enum Measure::Relation;

constexpr Measure kOfPairs[] = {{"sum", kSum, kIs},
                                {"sum-not", kSum, kIsNot},
                                {"sum-at-most", kSum, kAtMost},
                                {"sum-at-least", kSum, kAtLeast},
                                {"sum-multiple", kSum, kMultiple},
                                {"sum-prime", kSum, kPrime},
                                {"sum-square", kSum, kSquare},
                                {"sum-odd", kSum, kOdd},
                                {"sum-even", kSum, kEven},
                                {"product", kProduct, kIs},
                                {"difference", kDifference, kIs},
                                {"difference-not", kDifference, kIsNot},
                                {"difference-at-most", kDifference, kAtMost},
                                {"ratio", kRatio, kIs},
                                {"ratio-whole", kRatio, kWhole},
                                {"one-parity", kParity, kAlike},
                                {"highest", kHighest, kIs},
                                {"lowest", kLowest, kIs},
                                {"difference-at-least", kDifference, kAtLeast}};

constexpr Measure kOfGroups[] = {{"sum", kSum, kIs},
                                 {"sum-not", kSum, kIsNot},
                                 {"sum-at-most", kSum, kAtMost},
                                 {"sum-at-least", kSum, kAtLeast},
                                 {"sum-multiple", kSum, kMultiple},
                                 {"sum-prime", kSum, kPrime},
                                 {"sum-square", kSum, kSquare},
                                 {"sum-odd", kSum, kOdd},
                                 {"sum-even", kSum, kEven},
                                 {"product", kProduct, kIs},
                                 {"highest", kHighest, kIs},
                                 {"lowest", kLowest, kIs},
                                 {"variety", kVariety, kIs},
                                 {"all-odd", kParity, kOdd},
                                 {"all-even", kParity, kEven},
                                 {"one-parity", kParity, kAlike},
                                 {"mixed-parity", kParity, kUnlike}};

constexpr int kBothParities = 3;

bool is_prime(int amount) {
  for (int factor = 2; factor * factor <= amount; ++factor) {
    if (amount % factor == 0) return false;
  }
  return amount > 1;
}

bool relates(Measure::Relation relation, int amount, int number) {
  switch (relation) {
    case kIs:
      return amount == number;
    case kIsNot:
      return amount != number;
    case kAtMost:
      return amount <= number;
    case kAtLeast:
      return amount >= number;
    case kMultiple:
      return number != 0 && amount % number == 0;
    case kPrime:
      return is_prime(amount);
    case kSquare:
      return std::sqrt(amount) == std::floor(std::sqrt(amount));
    case kOdd:
      return amount % 2 == 1;
    case kEven:
      return amount % 2 == 0;
    case kWhole:
      return true;
    case kAlike:
      return amount != kBothParities;
    case kUnlike:
      return amount == kBothParities;
  }
  return false;
}

}  // namespace

std::span<const Measure> measures_of_pairs() {
  return kOfPairs;
}

std::span<const Measure> measures_of_neighbours() {
  return measures_of_pairs().first(std::size(kOfPairs) - 1);
}

std::span<const Measure> measures_of_groups() {
  return kOfGroups;
}

std::optional<int> quantity_of(Measure::Quantity quantity, const std::vector<int>& values) {
  constexpr long kLargestProduct = 1'000'000'000;
  const auto [lowest, highest] = std::ranges::minmax(values);
  switch (quantity) {
    case kSum:
      return std::accumulate(values.begin(), values.end(), 0);
    case kProduct:
      return static_cast<int>(std::accumulate(values.begin(), values.end(), 1L, [&](long product, int value) {
        return std::min(product * value, +kLargestProduct);
      }));
    case kDifference:
      return highest - lowest;
    case kRatio:
      return highest % lowest == 0 ? std::optional(highest / lowest) : std::nullopt;
    case kHighest:
      return highest;
    case kLowest:
      return lowest;
    case kVariety:
      return static_cast<int>(std::set(values.begin(), values.end()).size());
    case kParity:
      return std::accumulate(values.begin(), values.end(), 0,
                             [](int seen, int value) { return seen | (2 - value % 2); });
  }
  return std::nullopt;
}

bool Measure::holds(const std::vector<int>& values, int number) const {
  const std::optional<int> amount = quantity_of(quantity, values);
  if (quantity == kParity && relation == kOdd && amount == kBothParities) return false;
  return amount && relates(relation, *amount, number);
}

// Its state is the sum so far, what is left of the product, or the set of values that tell the quantity.
Automaton Measure::automaton(int number) const {
  using State = Automaton::State;
  const auto step = [*this, number](State state, int /*index*/, int value) -> std::optional<State> {
    if (quantity == kSum)
      return State{relation == kMultiple && number > 0 ? (state[0] + value) % number : state[0] + value};
    if (quantity == kProduct)
      return state[0] % value == 0 ? std::optional(State{state[0] / value}) : std::nullopt;
    ValueSet seen = static_cast<ValueSet>(state[0]) | just(quantity == kParity ? 2 - value % 2 : value);
    if (quantity == kVariety && std::popcount(seen) > number) return std::nullopt;
    if (quantity != kVariety) seen = just(lowest_value(seen)) | just(highest_value(seen));
    return State{static_cast<int>(seen)};
  };
  const auto accepts = [*this, number](const State& state) {
    if (quantity == kSum) return relates(relation, state[0], number);
    if (quantity == kProduct) return state[0] == 1;
    std::vector<int> seen;
    for_each_value(state[0], [&](int value) { seen.push_back(value); });
    return holds(seen, number);
  };
  return {step, accepts, {State{quantity == kProduct ? number : 0}}};
}

std::string Measure::wording(const std::string& number) const {
  if (relation == kWhole) return "have a whole ratio";
  if (quantity == kParity)
    return relation == kOdd     ? "are all odd"
           : relation == kEven  ? "are all even"
           : relation == kAlike ? "have the same parity"
                                : "are not all odd or all even";
  constexpr std::string_view kVerbs[] = {"add up to {}",
                                         "multiply to {}",
                                         "differ by {}",
                                         "have a ratio of {}",
                                         "have a highest value of {}",
                                         "have a lowest value of {}",
                                         "have a number of different values that is {}"};
  constexpr std::string_view kAmounts[] = {"{}",
                                           "{}",
                                           "at most {}",
                                           "at least {}",
                                           "a multiple of {}",
                                           "a prime number",
                                           "a square number",
                                           "an odd number",
                                           "an even number"};
  const std::string amount = fmt::format(fmt::runtime(kAmounts[static_cast<int>(relation)]), number);
  return (relation == kIsNot ? "do not " : "") +
         fmt::format(fmt::runtime(kVerbs[static_cast<int>(quantity)]), amount);
}

std::string Measure::phrase() const {
  if (relation == kWhole)
    return "have (whole [number] / integer) ratio|quotient / 1 [<digit>] (be (multiple|factor|divisor of / "
           "divisible by) / divide) other";
  if (quantity == kParity)
    return relation == kOdd     ? "<has> [only] odd [<digit>]"
           : relation == kEven  ? "<has> [only] even [<digit>]"
           : relation == kAlike ? "<one-parity>"
                                : "(not / be not) <one-parity> [ie not <one-parity>] / <has> [both] (odd and "
                                  "even / even and odd) <digit>";
  constexpr std::string_view kQuantities[] = {"sum",     "product", "difference", "ratio",
                                              "highest", "lowest",  "variety"};
  constexpr std::string_view kAmounts[] = {
      "<amount>",
      "<amount>",
      "(at most / no|not more|<higher> than / maximum [of]) <amount> / <amount> or <lower>",
      "at least <amount> / <amount> <or-more>",
      "[<digit>] (multiple of / divisible by) <amount>",
      "prime [number|total|value]",
      "([perfect] square) [number|total|value]",
      "odd [number|total|value]",
      "even [number|total|value]"};
  const std::string_view word = kQuantities[static_cast<int>(quantity)];
  const std::string_view amount = kAmounts[static_cast<int>(relation)];
  if (relation == kIsNot)
    return fmt::format("(not <{0}-is> / <{0}-noun> (not be|equal / be not)) {1}", word, amount);
  std::string words = fmt::format("(<{0}-is> / <{0}-noun> (be / <equals>)) ({1})", word, amount);
  if (relation == kIs) words += fmt::format(" / [<own-clue>] <shows> <{0}-noun>", word);
  return words;
}

}  // namespace lens
