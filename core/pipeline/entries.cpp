#include "pipeline/entries.hpp"

#include <functional>

#include "read/digits/symbols.hpp"
#include "vision/statistics.hpp"

#include "pipeline/page_fog.hpp"

namespace lens {
namespace {

// The value that was written, or 0 if it cannot be told. `right` is 0 while there is no solution.
int legible_entry(const std::vector<float>& odds, int right, const EntryOptions& options) {
  const auto best = static_cast<int>(std::max_element(odds.begin() + 1, odds.end()) - odds.begin());
  const float written = 1 - odds[0];
  if (right == 0) return odds[best] > options.share_by_sight * written ? best : 0;
  if (odds[best] < options.tie_below * odds[right])
    return odds[right] > options.share_if_right * written ? right : 0;
  // Nobody is told off for a mark that may not be an entry at all.
  return odds[best] > options.mistake_from * odds[right] && odds[best] > options.share_if_wrong * written &&
                 written > options.written_if_wrong
             ? best
             : 0;
}

float ink_of(const CellSighting& cell) {
  return static_cast<float>(cv::norm(cell.colours.ink - cell.colours.paper) /
                            (cv::norm(cell.colours.paper) + 50));
}

// What an eraser leaves is far fainter than the player's other digits.
float faintest_entry(const PageReading& reading, const EntryOptions& options) {
  std::vector<float> inks;
  for (const CellSighting& cell : reading.seen.cells) {
    if (written_chance(cell.content.odds()) > options.plainly_written) inks.push_back(ink_of(cell));
  }
  return options.faintest_ink_share * median(inks);
}

void read_as_written(PageReading& reading, const EntryOptions& options) {
  const float faintest = faintest_entry(reading, options);
  reading.entries.values.assign(reading.givens().size(), 0);
  reading.entries.illegible.clear();
  reading.entries.inked.clear();
  int clear_entries = 0;
  std::vector<float> uprightness;
  for (Cell cell = 0; cell < std::ssize(reading.givens()); ++cell) {
    const CellSighting& seen = reading.seen.of(cell);
    // A digit that the rules refuse as a given can only be the player's.
    const bool is_refused = reading.givens()[cell] == 0 &&
                            std::ranges::binary_search(reading.verdict.corrected, cell) &&
                            printed_chance(as_printed(seen.content.odds())) > options.written_if_wrong;
    const ContentOdds odds =
        is_refused ? as_written(odds_of(seen, cell, reading.digits)) : odds_of(seen, cell, reading.digits);
    const float written = written_chance(odds);
    if (printed_chance(odds) + written > options.written) reading.entries.inked.push_back(cell);
    if (reading.givens()[cell] != 0 || written < options.written) continue;
    if (written < options.plainly_written && ink_of(seen) < faintest) continue;
    uprightness.push_back(seen.upright);
    const std::vector<float> values = entry_odds(odds, reading.layout());
    const int right = reading.solved() ? reading.verdict.solution[cell] : 0;
    int entry = legible_entry(values, right, options);
    if (entry != right && seen.hidden > options.illegible_if_hidden) entry = 0;
    reading.entries.values[cell] = entry;
    if (entry == 0 && written > options.written_if_illegible) reading.entries.illegible.push_back(cell);
    if (entry != 0 && values[entry] > options.clear_entry) ++clear_entries;
  }
  // On a page that nobody has written on, a doubtful mark is a smudge. Mirrored digits show through from
  // the back.
  if (clear_entries > 0 && median(uprightness) >= 0) return;
  std::ranges::fill(reading.entries.values, 0);
  reading.entries.illegible.clear();
}

void take_as_stated(PageReading& reading) {
  reading.entries = {.values = reading.stated->play.entries};
  reading.entries.values.resize(reading.givens().size());
  for (Cell cell = 0; cell < std::ssize(reading.givens()); ++cell) {
    if (reading.givens()[cell] == 0) continue;
    reading.entries.values[cell] = 0;
    reading.entries.inked.push_back(cell);
  }
}

// Corner marks are often partial, so they count as full lists only where nearly all hold the right digit.
void weigh_notes(PageReading& reading, const EntryOptions& options) {
  Entries& entries = reading.entries;
  entries.notes.assign(entries.values.size(), 0);
  entries.full_notes.clear();
  entries.lost_notes.clear();
  std::vector<Cell> centred;
  std::vector<Cell> others;
  const Play play = played(written_on(reading), reading.corrections, Board(reading.givens().size()));
  for (Cell cell = 0; cell < std::ssize(entries.values); ++cell) {
    if (!reading.looks_open(cell) || entries.values[cell] != 0) continue;
    entries.notes[cell] = play.notes_in(cell);
    const bool is_sure =
        reading.stated || reading.seen.of(cell).notes.is_sure || reading.seen.of(cell).notes.values == 0;
    if (is_sure && has_several(entries.notes[cell]))
      (play.centre_notes[cell] != 0 ? centred : others).push_back(cell);
  }
  if (!reading.solved()) return;
  const auto is_sound = [&](Cell cell) {
    return (entries.notes[cell] & just(reading.verdict.solution[cell])) != 0;
  };
  const bool are_others_full = std::ssize(others) >= options.fewest_full_notes &&
                               static_cast<float>(std::ranges::count_if(others, is_sound)) >=
                                   options.full_notes_share * static_cast<float>(others.size());
  if (!are_others_full) others.clear();
  std::ranges::merge(centred, others, std::back_inserter(entries.full_notes));
  std::ranges::copy_if(entries.full_notes, std::back_inserter(entries.lost_notes), std::not_fn(is_sound));
}

// A mistake is held against the digits that are right, and only then against the other mistakes too.
void find_broken_rules(PageReading& reading) {
  Entries& entries = reading.entries;
  if (entries.mistakes.empty() || reading.layout().rules.empty()) return;
  const Constraints constraints = constraints_of(reading.layout());
  Board all = reading.givens();
  for (Cell cell = 0; cell < std::ssize(all); ++cell) all[cell] += entries.values[cell];
  for (const Cell cell : entries.mistakes) {
    Board alone = all;
    for (const Cell other : entries.mistakes) alone[other] = other == cell ? all[other] : 0;
    std::optional<int> rule = rule_broken_by(constraints, alone, cell);
    if (!rule) rule = rule_broken_by(constraints, all, cell);
    if (rule) entries.broken_rules[cell] = *rule;
  }
}

}  // namespace

void read_entries(PageReading& reading, const EntryOptions& options) {
  if (reading.stated) {
    take_as_stated(reading);
  } else {
    read_as_written(reading, options);
  }
  reading.entries.as_read = reading.entries.values;
  for (const auto& [cell, entry] : reading.corrections.entries) {
    if (reading.givens()[cell] != 0) continue;
    reading.entries.values[cell] = entry;
    std::erase(reading.entries.illegible, cell);
  }
  const std::vector<Cell> fogged = cells_in_fog(reading, reading.entries.values);
  reading.entries.covered.clear();
  for (const Cell cell : fogged) {
    if (reading.givens()[cell] == 0) continue;
    reading.entries.covered.push_back(cell);
    if (reading.corrections.entries.contains(cell))
      reading.entries.values[cell] = reading.corrections.entries.at(cell);
  }
  reading.entries.mistakes.clear();
  for (int cell = 0; reading.solved() && cell < std::ssize(reading.entries.values); ++cell) {
    const int entry = reading.entries.values[cell];
    if (entry != 0 && entry != reading.verdict.solution[cell]) reading.entries.mistakes.push_back(cell);
  }
  reading.entries.broken_rules.clear();
  if (fogged.empty()) find_broken_rules(reading);  // to name a clue could give it away
  weigh_notes(reading, options);
}

Play written_on(const PageReading& reading) {
  if (reading.stated) return reading.stated->play;
  Play play{.entries = reading.entries.as_read};
  for (Cell cell = 0; cell < reading.layout().cell_count(); ++cell) {
    const NotesSeen& notes = reading.seen.of(cell).notes;
    const ValueSet values = notes.values & values_up_to(reading.layout().size());
    play.centre_notes.push_back(notes.is_centred ? values : 0);
    play.corner_notes.push_back(notes.is_centred ? 0 : values);
  }
  return play;
}

}  // namespace lens
