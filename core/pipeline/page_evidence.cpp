#include "pipeline/page_evidence.hpp"

#include <numeric>

#include "read/digits/symbols.hpp"
#include "read/drawing/cage_opinions.hpp"
#include "read/drawing/drawing.hpp"
#include "read/marks/page_marks.hpp"

namespace lens {
namespace {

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

// A neat entry that is wrong must not be "corrected" as a misread given.
void allow_for_neat_entry(GivenOdds& odds) {
  GivenOdds digits(odds.begin() + 1, odds.end());
  std::ranges::sort(digits, std::greater{});
  if (digits[0] > 0.5F) odds[0] = std::max(odds[0], std::min(2 * digits[1], digits[0] / 2));
}

// Enough of a layout to tell what the symbols stand for.
Layout symbols_seen(const Sightings& seen) {
  std::vector<ContentOdds> odds;
  odds.reserve(seen.cells.size());
  for (const CellSighting& cell : seen.cells) odds.push_back(cell.content.odds());
  const Shape shape = seen.bare_shape();
  return {.shape = shape, .alphabet = likeliest_alphabet(odds, shape.size())};
}

}  // namespace

ContentOdds odds_of(const PageReading& reading, Cell cell) {
  const ContentOdds odds = reading.seen.of(cell).content.odds();
  if (std::ranges::binary_search(reading.entries.set_in_type, cell)) return as_written(odds);
  return reading.entries.are_givens_written ? as_printed(odds) : odds;
}

bool may_lack_clues(const PageReading& reading, const Evidence& evidence) {
  for (Cell cell = 0; cell < evidence.layout.cell_count(); ++cell) {
    if (reading.seen.of(cell).is_hidden()) return true;
  }
  return evidence.has_unread_marks;
}

void read_givens(const PageReading& reading, const GivenOptions& options, Evidence& evidence) {
  const Layout& layout = evidence.layout;
  std::vector<ContentOdds> contents;
  contents.reserve(layout.cell_count());
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) contents.push_back(odds_of(reading, cell));
  const bool is_played = std::ranges::any_of(
      contents, [&](const ContentOdds& odds) { return written_chance(odds) > options.plainly_written; });
  const bool is_explained = may_lack_clues(reading, evidence);
  bool hides_a_cell = false;
  for (Cell cell = 0; cell < layout.cell_count(); ++cell)
    hides_a_cell |= reading.seen.of(cell).hidden > options.wholly_hidden;
  evidence.givens.clear();
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
    GivenOdds& given = evidence.givens.emplace_back(given_odds(contents[cell], layout));
    float& best = *std::max_element(given.begin() + 1, given.end());
    if (written_chance(contents[cell]) > 0.5F && best > options.min_creased_chance)
      best = is_explained ? std::min(best, options.min_creased_chance)
                          : std::max(best, options.creased_odds * given[0]);
    if (is_played) allow_for_neat_entry(given);
    const CellSighting& seen = reading.seen.of(cell);
    const bool is_unseen = hides_a_cell && seen.content.seen() && seen.hidden > options.may_be_entry_from &&
                           std::ranges::max(given) < options.clear_though_hidden;
    if (is_unseen) given[0] = 1;
    if (seen.is_hidden() && seen.content.seen()) doubt_hidden(is_unseen ? 1 : seen.hidden, options, given);
  }
  for (const auto& [cell, given] : reading.corrections.givens)
    evidence.givens[cell] = certain_given(given, layout.size());
}

Evidence evidence_seen(const PageReading& reading, const ReadingOptions& options) {
  const std::optional<Layout>& users = reading.corrections.layout;
  Evidence evidence{.layout = users ? *users : symbols_seen(reading.seen)};
  read_givens(reading, options.givens, evidence);
  if (!users) {
    evidence.told = options.told;
    read_page_marks(with_second_opinions(reading.seen.clues, reading.seen.drawn),
                    options.judge.max_mark_cost(), options.marks, evidence);
    if (evidence.has_unread_marks) read_givens(reading, options.givens, evidence);
  }
  for (Cell cell = 0; cell < evidence.layout.cell_count() && evidence.layout.size() < kDigitCount; ++cell) {
    evidence.has_foreign_symbols |= is_out_of_range(odds_of(reading, cell), evidence.layout) &&
                                    !reading.corrections.givens.contains(cell);
  }
  return evidence;
}

Evidence evidence_drawn(Evidence seen, const PageReading& reading, const ReadingOptions& options) {
  seen.marks.clear();
  seen.decoration.clear();
  seen.has_unread_marks = true;  // so that no written digit passes for a given
  read_drawing(reading.seen.drawn, reading.seen.clues, options.drawing, options.marks, seen);
  read_givens(reading, options.givens, seen);
  return seen;
}

}  // namespace lens
