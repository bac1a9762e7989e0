#include "pipeline/givens_options.hpp"

#include <numeric>

#include "read/digits/app_entries.hpp"
#include "read/digits/symbols.hpp"

namespace lens {
namespace {

// In the order of the layout's cells.
using CellsSeen = std::vector<const CellSighting*>;

CellsSeen in_order(const std::vector<CellSighting>& squares, const Shape& shape) {
  CellsSeen cells;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) cells.push_back(&squares[shape.square_of(cell)]);
  return cells;
}

// What is left of a digit may be part of any other.
void doubt_hidden(float hidden, const GivenOptions& options, GivenOdds& odds) {
  const float best = std::ranges::max(odds);
  const float least = hidden > options.wholly_hidden ? std::exp(-options.unseen_given_cost) : 0;
  // A whole digit cannot hide behind something small.
  const float share = odds[0] < best ? hidden : hidden * std::min(1.0F, hidden / options.hides_a_whole_digit);
  for (float& chance : odds)
    chance = std::max(std::pow(chance / best, 1 / (1 + options.doubt_per_hidden_share * share)), least);
  // A digit that does not show is a rival, but too dear to be invented.
  constexpr float kLikeliestUnseen = 0.18F;
  if (odds[0] >= 1)
    std::transform(odds.begin() + 1, odds.end(), odds.begin() + 1,
                   [&](float chance) { return std::min(chance, kLikeliestUnseen); });
  const float total = std::accumulate(odds.begin(), odds.end(), 0.0F);
  for (float& chance : odds) chance /= total;
}

// What is taken from each handwritten digit goes to the printed one.
ContentOdds with_handwriting_scaled(ContentOdds odds, float factor) {
  for (int symbol = 1; symbol <= kSymbolCount; ++symbol) {
    float& printed = odds[printed_class(symbol)];
    float& written = odds[written_class(symbol)];
    const float both = printed + written;
    written = both * factor * written / std::max(printed + factor * written, 1e-12F);
    printed = both - written;
  }
  return odds;
}

// A neat entry that is wrong must not be "corrected" as a misread given.
void allow_for_neat_entry(GivenOdds& odds) {
  GivenOdds digits(odds.begin() + 1, odds.end());
  std::ranges::sort(digits, std::greater{});
  if (digits[0] > 0.5F) odds[0] = std::max(odds[0], std::min(2 * digits[1], digits[0] / 2));
}

// `may_lack_givens` is for a page on which something other than a misread digit could explain that they fall
// short.
std::vector<GivenOdds> givens_from(const CellsSeen& cells, const DigitSource& source, const Layout& layout,
                                   bool may_lack_givens, const GivenOptions& options) {
  std::vector<ContentOdds> contents;
  contents.reserve(cells.size());
  for (Cell cell = 0; cell < std::ssize(cells); ++cell)
    contents.push_back(odds_of(*cells[cell], cell, source));
  const bool is_played = std::ranges::any_of(
      contents, [&](const ContentOdds& odds) { return written_chance(odds) > options.plainly_written; });
  const bool hides_a_cell = std::ranges::any_of(
      cells, [&](const CellSighting* cell) { return cell->hidden > options.wholly_hidden; });
  std::vector<GivenOdds> givens;
  for (Cell cell = 0; cell < std::ssize(cells); ++cell) {
    const CellSighting& seen = *cells[cell];
    // Beside a hidden given, an entry that passes for print could complete another puzzle.
    const float may_be_print =
        printed_chance(contents[cell]) + (hides_a_cell ? 0 : written_chance(contents[cell]));
    if (!is_played && !seen.is_hidden() && may_be_print > options.plainly_written)
      contents[cell] = with_handwriting_scaled(contents[cell], options.lone_entry_odds);
    GivenOdds& given = givens.emplace_back(given_odds(contents[cell], layout));
    float& best = *std::max_element(given.begin() + 1, given.end());
    if (written_chance(contents[cell]) > 0.5F && best > options.min_creased_chance)
      best = may_lack_givens ? std::min(best, options.min_creased_chance)
                             : std::max(best, options.creased_odds * given[0]);
    if (is_played) allow_for_neat_entry(given);
    const bool is_unseen = hides_a_cell && seen.content.seen() && seen.hidden > options.may_be_entry_from &&
                           std::ranges::max(given) < options.clear_though_hidden;
    if (is_unseen) given[0] = 1;
    if (seen.is_hidden() && seen.content.seen()) doubt_hidden(is_unseen ? 1 : seen.hidden, options, given);
  }
  return givens;
}

// With no print on the page, handwriting is the givens.
bool is_copied_by_hand(const CellsSeen& cells) {
  const auto count = [&](float (*chance)(const ContentOdds&)) {
    return std::ranges::count_if(
        cells, [&](const CellSighting* cell) { return chance(cell->content.odds()) > 0.5F; });
  };
  const auto written = count(written_chance);
  return 5 * written > std::ssize(cells) && 3 * count(printed_chance) < written;
}

// The sets of digits that an app may have typed for the player. The first is the likeliest, and may be empty.
// Digits that stand apart are taken for givens only if nothing else could explain that the rest fall short.
std::vector<std::vector<Cell>> typed_entries_among(const CellsSeen& cells, bool has_clues,
                                                   bool may_lack_givens, bool are_givens_written) {
  std::vector<CellLook> looks;
  looks.reserve(cells.size());
  for (Cell cell = 0; cell < std::ssize(cells); ++cell)
    looks.push_back(
        {odds_of(*cells[cell], cell, {{}, are_givens_written}), cells[cell]->colours, cells[cell]->crop});
  std::vector<AppEntryGuess> guesses = guess_app_entries(looks, GivensAre::kNeeded);
  if (has_clues) {
    const std::vector<AppEntryGuess> coloured = guess_app_entries(looks, GivensAre::kOptional);
    guesses.insert(guesses.begin(), coloured.begin(), coloured.end());
  }
  const auto likeliest = std::ranges::find_if(guesses, [&](const AppEntryGuess& guess) {
    return guess.is_telling || (may_lack_givens && !has_clues);
  });
  std::vector<std::vector<Cell>> sets = {likeliest == guesses.end() ? std::vector<Cell>() : likeliest->cells};
  for (AppEntryGuess& guess : guesses) {
    if (std::ranges::count(sets, guess.cells) == 0) sets.push_back(std::move(guess.cells));
  }
  return sets;
}

// How unlikely it is that every first reading is right.
float doubt_in(const std::vector<GivenOdds>& givens) {
  float cost = 0;
  for (const GivenOdds& cell : givens) cost -= std::log(std::ranges::max(cell));
  return cost;
}

}  // namespace

void add_givens_options(const Sightings& seen, const Corrections& corrections, bool has_clues,
                        const GivenOptions& options, Evidence& evidence, std::vector<DigitSource>& sources) {
  const Layout& layout = evidence.layout;
  const bool has_cages = seen.clues.has_cages();
  const auto add_picture = [&](const std::vector<CellSighting>& squares,
                               std::optional<std::size_t> restoration) {
    const CellsSeen cells = in_order(squares, layout.shape);
    const bool may_lack_givens = has_clues || std::ranges::any_of(cells, &CellSighting::is_hidden);
    const bool are_written = !corrections.layout && !has_clues && !has_cages && is_copied_by_hand(cells);
    const std::size_t first = sources.size();
    std::vector<std::vector<Cell>> sets =
        typed_entries_among(cells, has_clues || has_cages, may_lack_givens, are_written);
    // Some makers print their givens in colour. With every rule told, the clues falling short shows that they
    // do.
    const auto typed_count = std::ranges::count_if(
        cells, [](const CellSighting* cell) { return printed_chance(cell->content.odds()) > 0.5F; });
    const bool may_be_coloured = evidence.told.kinds && std::ssize(sets[0]) >= typed_count &&
                                 std::ranges::count(sets, std::vector<Cell>()) == 0;
    if (may_be_coloured) sets.emplace_back();
    for (std::vector<Cell>& typed : sets) {
      const DigitSource& source =
          sources.emplace_back(DigitSource{std::move(typed), are_written, restoration});
      GivensOption& option = evidence.givens.emplace_back(GivensOption{
          givens_from(cells, source, layout, may_lack_givens, options), 0, restoration.has_value()});
      for (const auto& [cell, given] : corrections.givens)
        option.odds[cell] = certain_given(given, layout.size());
      // Of several pictures, the one that is read with the least doubt counts the most.
      option.cost = doubt_in(evidence.givens[first].odds) + (restoration ? options.restoration_cost : 0);
      // Digits that stand apart in any way are likelier the player's than givens.
      if (source.set_in_type.empty())
        option.cost += may_be_coloured ? options.coloured_givens_cost : options.mixed_digits_cost;
    }
  };
  add_picture(seen.cells, std::nullopt);
  for (std::size_t index = 0; index < seen.restored.size(); ++index) add_picture(seen.restored[index], index);
  const float least = std::ranges::min(evidence.givens, {}, &GivensOption::cost).cost;
  for (GivensOption& option : evidence.givens) option.cost -= least;
}

}  // namespace lens
