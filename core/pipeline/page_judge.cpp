#include "pipeline/page_judge.hpp"

#include "judge/judge.hpp"
#include "read/digits/app_entries.hpp"
#include "read/digits/symbols.hpp"
#include "read/marks/page_marks.hpp"

namespace lens {
namespace {

std::vector<GivenOdds> given_odds_of(const PageReading& reading, const Layout& layout,
                                     const CreasedPrintOptions& options) {
  std::vector<GivenOdds> odds;
  odds.reserve(layout.cell_count());
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
    const ContentOdds content = odds_of(reading, cell);
    GivenOdds& given = odds.emplace_back(given_odds(content, layout));
    float& best = *std::max_element(given.begin() + 1, given.end());
    if (best > options.min_printed_chance && written_chance(content) > 0.5F)
      best = std::max(best, options.odds_against_empty * given[0]);
  }
  for (const auto& [cell, given] : reading.corrections.givens)
    odds[cell] = certain_given(given, layout.size());
  return odds;
}

// Enough of a layout to tell what the symbols stand for.
Layout symbols_seen(const Sightings& seen) {
  std::vector<ContentOdds> odds;
  odds.reserve(seen.cells.size());
  for (const CellSighting& cell : seen.cells) odds.push_back(cell.content.odds());
  const int size = seen.clues.size;
  return {.shape = size == 9 ? Shape()
                             : Shape::with_regions(size, std::vector<int>(odds.size(), Shape::kNoRegion)),
          .alphabet = likeliest_alphabet(odds, size)};
}

Evidence evidence_seen(const PageReading& reading, const ReadingOptions& options) {
  const std::optional<Layout>& users = reading.corrections.layout;
  Evidence evidence{.layout = users ? *users : symbols_seen(reading.seen)};
  evidence.givens = given_odds_of(reading, evidence.layout, options.creased_print);
  if (!users) evidence.told = options.told;
  if (!users) read_page_marks(reading.seen.clues, options.judge.max_mark_cost(), options.marks, evidence);
  for (Cell cell = 0; cell < evidence.layout.cell_count() && evidence.layout.size() < kDigitCount; ++cell) {
    evidence.has_foreign_symbols |= is_out_of_range(odds_of(reading, cell), evidence.layout) &&
                                    !reading.corrections.givens.contains(cell);
  }
  return evidence;
}

// A page that reads just like one that was solved is that puzzle, however doubtful this view is.
Verdict verdict_on(const Evidence& evidence, const ReadJob& job, const JudgeOptions& options) {
  const Board givens = likeliest_givens(evidence.givens);
  for (const SharedReading& known : job.solved_pages) {
    if (known->givens() != givens || evidence.told != ToldRules{}) continue;
    Verdict verdict = first_sight(evidence, options);
    if (verdict.puzzle != known->verdict.puzzle || verdict.obstacle != Obstacle::kNone) continue;
    verdict.status = Status::kSolved;
    verdict.solution = known->verdict.solution;
    return verdict;
  }
  return judge(evidence, options);
}

std::vector<std::vector<Cell>> app_entry_guesses(const PageReading& reading) {
  std::vector<CellLook> looks;
  looks.reserve(reading.seen.cells.size());
  for (const CellSighting& cell : reading.seen.cells)
    looks.push_back({cell.content.odds(), cell.colours, cell.crop});
  return guess_app_entries(looks, reading.seen.clues.has_cages() ? GivensAre::kOptional : GivensAre::kNeeded);
}

// True if the page is solved once some of its print is taken for the player's digits.
bool solve_without_app_entries(const ReadJob& job, Evidence evidence, const ReadingOptions& options,
                               PageReading& reading) {
  for (std::vector<Cell>& guess : app_entry_guesses(reading)) {
    reading.entries.set_in_type = std::move(guess);
    evidence.givens = given_odds_of(reading, evidence.layout, options.creased_print);
    reading.verdict = verdict_on(evidence, job, options.judge);
    if (reading.solved()) return true;
  }
  reading.entries.set_in_type.clear();
  return false;
}

Verdict judge_corrected(const StatedPuzzle& stated, const Corrections& corrections,
                        const ReadingOptions& options) {
  // The user's layout takes the place of all that was drawn or said.
  StatedPuzzle edited = corrections.layout ? StatedPuzzle{} : stated;
  edited.puzzle = corrected(stated.puzzle, corrections);
  if (!edited.puzzle.layout.shape.has_even_regions()) return judge(evidence_of(edited.puzzle));
  return judge_stated(edited, corrections.layout ? ToldRules{} : options.told, {.stop = options.judge.stop});
}

void judge_seen(const ReadJob& job, const ReadingOptions& options, PageReading& reading) {
  reading.entries.set_in_type.clear();
  const Evidence evidence = evidence_seen(reading, options);
  if (solve_without_app_entries(job, evidence, options, reading)) return;
  reading.verdict = verdict_on(evidence, job, options.judge);

  // A poorer view may add doubt, but doubt alone does not take back an answer.
  const PageReading* before = job.previous.get();
  if (before != nullptr && before->solved() && reading.seen.views > 1 &&
      before->corrections == reading.corrections &&
      only_adds_doubt(before->verdict, evidence, reading.verdict)) {
    reading.verdict = before->verdict;
    reading.entries.set_in_type = before->entries.set_in_type;
  }
}

}  // namespace

ContentOdds odds_of(const PageReading& reading, Cell cell) {
  const ContentOdds odds = reading.seen.cells[cell].content.odds();
  return std::ranges::binary_search(reading.entries.set_in_type, cell) ? as_written(odds) : odds;
}

void judge_page(const ReadJob& job, const ReadingOptions& options, PageReading& reading) {
  ReadingOptions stoppable = options;
  stoppable.judge.stop = job.stop;
  if (reading.stated) {
    reading.verdict = judge_corrected(*reading.stated, reading.corrections, stoppable);
  } else {
    judge_seen(job, stoppable, reading);
  }
  // A layout that the user is still editing is not one of an unknown kind.
  if (reading.corrections.layout && reading.verdict.status == Status::kUnsupported)
    reading.verdict.status = Status::kUncertain;
}

}  // namespace lens
