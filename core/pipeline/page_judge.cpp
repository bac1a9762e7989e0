#include "pipeline/page_judge.hpp"

#include <utility>
#include "judge/judge.hpp"
#include "judge/testimony.hpp"
#include "pipeline/page_evidence.hpp"
#include "read/digits/app_entries.hpp"
#include "solve/solver.hpp"

namespace lens {
namespace {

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

std::vector<AppEntryGuess> app_entry_guesses(const PageReading& reading, int cell_count, GivensAre givens) {
  std::vector<CellLook> looks;
  looks.reserve(cell_count);
  for (Cell cell = 0; cell < cell_count; ++cell)
    looks.push_back({odds_of(reading, cell), reading.seen.of(cell).colours, reading.seen.of(cell).crop});
  return guess_app_entries(looks, givens);
}

// With no print on the page, handwriting is the givens.
bool is_copied_by_hand(const Sightings& seen) {
  const auto count = [&](float (*chance)(const ContentOdds&)) {
    return std::ranges::count_if(
        seen.cells, [&](const CellSighting& cell) { return chance(cell.content.odds()) > 0.5F; });
  };
  const auto written = count(written_chance);
  return 5 * written > std::ssize(seen.cells) && 4 * count(printed_chance) < written &&
         !seen.clues.has_cages();
}

// Some of what looks printed may be the player's. Such digits become givens only if nothing else could
// explain that the rest fall short.
void judge_digits(const ReadJob& job, Evidence evidence, const ReadingOptions& options,
                  PageReading& reading) {
  const auto judge_with = [&](std::vector<Cell> entries) {
    reading.entries.set_in_type = std::move(entries);
    read_givens(reading, options.givens, evidence);
    reading.verdict = verdict_on(evidence, job, options.judge);
  };
  reading.entries.set_in_type.clear();
  const std::vector<AppEntryGuess> guesses =
      app_entry_guesses(reading, evidence.layout.cell_count(),
                        reading.seen.clues.has_cages() ? GivensAre::kOptional : GivensAre::kNeeded);
  std::vector<Cell> entries;
  for (const AppEntryGuess& guess : guesses) {
    judge_with(guess.cells);
    if (reading.solved()) return;
    if (entries.empty() && (guess.is_telling || may_lack_clues(reading, evidence))) entries = guess.cells;
  }
  if (entries.empty() && evidence.has_unread_marks) {
    reading.entries.set_in_type.clear();
    for (AppEntryGuess& guess :
         app_entry_guesses(reading, evidence.layout.cell_count(), GivensAre::kOptional)) {
      if (guess.is_telling && entries.empty()) entries = std::move(guess.cells);
    }
  }
  judge_with(std::move(entries));
}

bool tells_of_rules(const Evidence& evidence) {
  return !evidence.nearby_text.empty() && !Testimony(evidence).remarks.empty();
}

// Text that was misread, or is about something else, must not cost the guess that the grid gives alone.
Verdict judge_drawn_with_text(Evidence evidence, const DrawnOptions& options) {
  if (!tells_of_rules(evidence)) return judge_drawn(evidence, options);
  Verdict with_text = judge_drawn(evidence, options);
  if (with_text.status == Status::kSolved || with_text.guess) return with_text;
  evidence.nearby_text.clear();
  Verdict alone = judge_drawn(evidence, options);
  return alone.status == Status::kSolved || alone.guess ? alone : with_text;
}

// Judges again when the page reads otherwise, and each time that its views have doubled.
void judge_drawing(const Evidence& evidence, const ReadingOptions& options, PageReading& reading) {
  DrawingVerdict now{.puzzle = first_sight(evidence).puzzle,
                     .views = reading.seen.drawn.views,
                     .nearby_text = evidence.nearby_text};
  for (const MarkChoice& choice : evidence.marks)
    std::ranges::copy(choice.at_first_sight, std::back_inserter(now.marks));
  std::optional<DrawingVerdict>& last = reading.drawing;
  if (last && last->puzzle == now.puzzle &&
      (last->nearby_text == now.nearby_text || !tells_of_rules(evidence)) &&
      (last->verdict.status == Status::kSolved || now.views < 2 * last->views))
    return;
  now.verdict = judge_drawn_with_text(evidence, options.drawn_judge);
  last = std::move(now);
}

// Whether the drawing tells more than the digits and the cell networks' marks did.
bool overrules(const DrawingVerdict& drawing, const Verdict& plain, const Evidence& seen, bool is_view_poor,
               const CloserLookOptions& options) {
  const Layout& drawn = drawing.puzzle.layout;
  // Only the plain judge weighs the other senses of shading.
  if (plain.guess && plain.guess->solution == drawing.verdict.solution && !seen.decoration.empty())
    return false;

  const auto is_new = [&](const Rule& rule) { return !plain.puzzle.layout.has(*rule.kind); };
  const auto new_clues = std::ranges::count_if(drawn.rules, is_new);
  if (drawing.verdict.status == Status::kSolved)
    return plain.solution != drawing.verdict.solution || new_clues > 0;
  const bool has_lines = !marks_of_type<mark::Stroke>(drawing.marks).empty();
  if (plain.status != Status::kSolved) {
    if (drawing.verdict.guess) return !plain.guess && !(seen.has_unread_marks && drawing.marks.empty());
    if (is_view_poor) return false;
    const bool has_numbers =
        std::ssize(marks_of_type<mark::Label>(drawing.marks)) >= options.clues_against_repair;
    return new_clues > 0 || has_lines || has_numbers ||
           (plain.obstacle == Obstacle::kUnreadMarks && !drawing.verdict.rules_advice.empty());
  }
  // The cell networks take any lines in an X for the diagonals.
  const bool rests_on_lines = !marks_of_type<mark::Stroke>(seen.decoration).empty() && has_lines &&
                              std::ranges::any_of(plain.puzzle.layout.rules,
                                                  [&](const Rule& rule) { return !drawn.has(*rule.kind); });
  return rests_on_lines || (!plain.corrected.empty() && new_clues >= options.clues_against_repair);
}

bool is_worth_a_closer_look(const Verdict& verdict, const Evidence& seen, const CloserLookOptions& options) {
  if (verdict.puzzle.layout.shape.extent() > kDigitCount || verdict.status == Status::kComplete) return false;
  if (seen.has_unread_marks || !marks_of_type<mark::Stroke>(seen.decoration).empty()) return true;
  const Board& givens = verdict.puzzle.givens;
  const bool is_like_a_classic = static_cast<float>(std::ssize(givens) - std::ranges::count(givens, 0)) >=
                                 options.classic_given_share * static_cast<float>(givens.size());
  if (verdict.status == Status::kSolved) return !is_like_a_classic && !verdict.corrected.empty();
  return verdict.status != Status::kUncertain || !is_like_a_classic || verdict.guess ||
         seen.told != ToldRules{} || verdict.doubtful.size() < 3;
}

bool has_covered_cell(const PageReading& reading, const GivenOptions& options) {
  return std::ranges::any_of(reading.verdict.doubtful,
                             [&](Cell cell) { return reading.seen.of(cell).hidden > options.wholly_hidden; });
}

void weigh_drawing(const Evidence& seen, const ReadingOptions& options, PageReading& reading) {
  std::vector<Cell> plain_entries = std::exchange(reading.entries.set_in_type, {});
  const bool were_givens_written = std::exchange(reading.entries.are_givens_written, false);
  const std::vector<AppEntryGuess> guesses =
      app_entry_guesses(reading, seen.layout.cell_count(), GivensAre::kOptional);
  const auto telling = std::ranges::find_if(guesses, &AppEntryGuess::is_telling);
  if (telling != guesses.end()) reading.entries.set_in_type = telling->cells;
  judge_drawing(evidence_drawn(seen, reading, options), options, reading);
  // Fingers and smears pass for clues.
  const bool is_view_poor = reading.verdict.status == Status::kUncertain &&
                            (reading.seen.conditions.sharpness < options.advice.min_sharpness ||
                             has_covered_cell(reading, options.givens));
  if (overrules(*reading.drawing, reading.verdict, seen, is_view_poor, options.closer_look)) {
    reading.verdict = reading.drawing->verdict;
  } else {
    reading.entries.set_in_type = std::move(plain_entries);
    reading.entries.are_givens_written = were_givens_written;
  }
}

Verdict judge_corrected(const StatedPuzzle& stated, const Corrections& corrections,
                        const ReadingOptions& options) {
  // The user's layout takes the place of all that was drawn or said.
  StatedPuzzle edited = corrections.layout ? StatedPuzzle{} : stated;
  edited.puzzle = corrected(stated.puzzle, corrections);
  if (!edited.puzzle.layout.shape.has_even_regions()) return judge(evidence_of(edited.puzzle));
  Verdict verdict =
      judge_stated(edited, corrections.layout ? ToldRules{} : options.told, {.stop = options.judge.stop});
  if (!edited.is_unconfirmed || verdict.status != Status::kSolved) return verdict;
  return {.status = Status::kUncertain,
          .puzzle = verdict.puzzle,
          .guess = Guess{verdict.puzzle.layout, verdict.solution},
          .rules_advice = "The page was not read for sure; compare the board with it."};
}

WantedLooks judge_seen(const ReadJob& job, ReadingOptions options, PageReading& reading) {
  const bool is_users = reading.corrections.layout.has_value();
  // No later view would help with a hard variant whose rules the user has given.
  if (is_users && !reading.corrections.layout->rules.empty())
    options.judge.node_budget = Solver::kDefaultNodeBudget;
  reading.entries.set_in_type.clear();
  reading.entries.are_givens_written = false;
  Evidence seen = evidence_seen(reading, options);
  reading.entries.are_givens_written = !is_users && !seen.has_unread_marks && is_copied_by_hand(reading.seen);
  judge_digits(job, seen, options, reading);
  if (reading.verdict.obstacle == Obstacle::kUnreadMarks && has_covered_cell(reading, options.givens)) {
    reading.verdict.status = Status::kUncertain;
    reading.verdict.obstacle = Obstacle::kNone;
  }
  if (!is_users) seen.nearby_text = reading.seen.text.words;
  if (!reading.solved() && tells_of_rules(seen)) {
    Evidence worded = seen;
    read_givens(reading, options.givens, worded);
    if (Verdict verdict = judge(worded, options.judge); verdict.status == Status::kSolved)
      reading.verdict = std::move(verdict);
  }
  const bool wants_drawing = !is_users && is_worth_a_closer_look(reading.verdict, seen, options.closer_look);
  if (wants_drawing && reading.seen.drawn.views > 0) weigh_drawing(seen, options, reading);

  // A poorer view may add doubt, but doubt alone does not take back an answer.
  const PageReading* before = job.previous.get();
  if (before != nullptr && before->solved() && reading.seen.views > 1 &&
      before->corrections.has_same_clues(reading.corrections) &&
      only_adds_doubt(before->verdict, seen, reading.verdict)) {
    reading.verdict = before->verdict;
    reading.entries.set_in_type = before->entries.set_in_type;
    reading.entries.are_givens_written = before->entries.are_givens_written;
  }
  return {wants_drawing, wants_drawing && !reading.solved() && options.told == ToldRules{}};
}

}  // namespace

WantedLooks judge_page(const ReadJob& job, const ReadingOptions& options, PageReading& reading) {
  ReadingOptions stoppable = options;
  stoppable.judge.stop = stoppable.drawn_judge.trials.stop = job.stop;
  WantedLooks wanted;
  if (reading.stated) {
    reading.verdict = judge_corrected(*reading.stated, reading.corrections, stoppable);
  } else {
    wanted = judge_seen(job, stoppable, reading);
  }
  // A layout that the user is still editing is not one of an unknown kind.
  if (reading.corrections.layout && reading.verdict.status == Status::kUnsupported)
    reading.verdict.status = Status::kUncertain;
  return wanted;
}

}  // namespace lens
