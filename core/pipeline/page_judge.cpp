#include "pipeline/page_judge.hpp"

#include "read/digits/app_entries.hpp"
#include "read/digits/symbols.hpp"
#include "read/marks/cage_guesses.hpp"
#include "read/marks/extra_groups.hpp"
#include "read/marks/regions.hpp"

namespace lens {
namespace {

// What the page, or the user, says the rules are.
struct RulesSeen {
  Layout layout;
  bool is_confirmed = true;
  bool is_users = false;
  std::optional<CageReading> cages;
};

RulesSeen rules_seen(const PageReading& reading, const TrustOptions& trust) {
  if (reading.corrections.layout) return {.layout = *reading.corrections.layout, .is_users = true};
  const RegionReading regions = read_regions(reading.clues);
  RulesSeen seen{regions.layout, regions.is_confirmed};
  if (has_even_regions(seen.layout)) seen.layout = with_marked_groups(seen.layout, reading.clues);
  std::vector<ContentOdds> odds;
  odds.reserve(reading.cells.size());
  for (const CellReading& cell : reading.cells) odds.push_back(cell.content.odds());
  seen.layout.alphabet = likeliest_alphabet(odds, seen.layout.size);
  if (reading.clues.has_cages()) {
    seen.cages = read_cages(reading.clues, trust.max_cage_repair_cost + trust.rival_margin);
    seen.layout.cages = seen.cages->likeliest;
  }
  return seen;
}

std::vector<GivenOdds> given_odds_of(const PageReading& reading, const Layout& layout) {
  std::vector<GivenOdds> odds;
  odds.reserve(reading.cells.size());
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    const ContentOdds classes = odds_of(reading, cell);
    GivenOdds& given = odds.emplace_back(given_odds(classes, layout));
    // A crease can make print look written. Taking such a digit for a given invents nothing, so it is cheap.
    float& best = *std::max_element(given.begin() + 1, given.end());
    if (best > 0.03F && written_chance(classes) > 0.5F) best = std::max(best, 0.25F * given[0]);
  }
  for (const auto& [cell, given] : reading.corrections.givens) {
    std::ranges::fill(odds[cell], 0.0F);
    odds[cell][given] = 1;
  }
  return odds;
}

// `layout` comes back as the rules that the verdict is for.
Verdict verdict_on(const ReadJob& job, const RulesSeen& seen, const std::vector<GivenOdds>& odds,
                   const TrustOptions& trust, Layout& layout) {
  layout = seen.layout;
  const Board givens = likeliest_givens(odds);
  for (const SharedReading& known : job.solved_pages) {
    if (known->verdict.givens != givens || *known->rules != layout) continue;
    return {.status = Status::kSolved,
            .givens = givens,
            .solution = known->verdict.solution,
            .doubtful = doubtful_cells(odds)};
  }
  if (seen.cages) return judge_cages(layout, seen.cages->guesses, seen.cages->doubtful, odds, trust);

  // Shading that merely decorates a finished puzzle must not "repair" it into another one.
  if ((layout.diagonals || layout.windows) && !seen.is_users) {
    Layout plain = layout;
    plain.diagonals = plain.windows = false;
    TrustOptions as_read = trust;
    as_read.max_repair_cost = 0;
    Verdict verdict = judge_reading(Solver(Rules(plain)), odds, as_read);
    if (verdict.status == Status::kSolved) {
      if (!clashing_cells(Rules(layout), verdict.solution).empty()) layout = plain;
      return verdict;
    }
  }
  return judge_reading(Solver(Rules(layout)), odds, trust);
}

std::vector<std::vector<int>> app_entry_guesses(const PageReading& reading, bool has_cages) {
  std::vector<CellLook> looks;
  looks.reserve(reading.cells.size());
  for (const CellReading& cell : reading.cells)
    looks.push_back({cell.content.odds(), cell.colours, cell.crop});
  return guess_app_entries(looks, has_cages ? GivensAre::kOptional : GivensAre::kNeeded);
}

Obstacle obstacle_before_solving(const PageReading& reading, const Layout& layout) {
  if (!has_even_regions(layout)) return Obstacle::kUnevenRegions;
  for (int cell = 0; cell < layout.cell_count() && layout.size < kDigitCount; ++cell) {
    if (is_out_of_range(odds_of(reading, cell), layout) && !reading.corrections.givens.contains(cell))
      return Obstacle::kForeignSymbols;
  }
  return Obstacle::kNone;
}

// A poorer view may add doubt, but doubt alone does not take back an answer.
bool keeps_answer(const PageReading& before, const PageReading& now) {
  const Layout& old_rules = *before.rules;
  return now.verdict.status == Status::kUncertain && before.solved() && now.views > 1 &&
         before.corrections == now.corrections && old_rules.regions == now.rules->regions &&
         old_rules.cages.size() == now.rules->cages.size() &&
         std::ranges::equal(now.verdict.givens, before.verdict.solution,
                            [](int given, int value) { return given == 0 || given == value; });
}

}  // namespace

ContentOdds odds_of(const PageReading& reading, int cell) {
  const ContentOdds odds = reading.cells[cell].content.odds();
  return std::ranges::binary_search(reading.app_entries, cell) ? as_written(odds) : odds;
}

void judge_page(const ReadJob& job, PageReading& reading) {
  TrustOptions trust{.stop = job.stop};
  const RulesSeen seen = rules_seen(reading, trust);
  Layout layout = seen.layout;
  reading.app_entries.clear();
  const std::vector<GivenOdds> odds = given_odds_of(reading, layout);
  reading.obstacle = obstacle_before_solving(reading, layout);
  if (reading.obstacle != Obstacle::kNone) {
    reading.rules = std::make_shared<const Rules>(layout);
    reading.verdict = {.status = reading.corrections.layout ? Status::kUncertain : Status::kUnsupported,
                       .givens = likeliest_givens(odds)};
    return;
  }

  // Where the rules are in doubt, a repair could force an answer on a puzzle of another kind.
  const bool has_foreign_marks =
      !reading.corrections.layout && has_unexplained_marks(reading.clues, layout, likeliest_givens(odds));
  if (!seen.is_confirmed || has_foreign_marks) trust.max_repair_cost = trust.max_cage_repair_cost = 1;

  reading.verdict = {};
  for (std::vector<int>& guess : app_entry_guesses(reading, !layout.cages.empty())) {
    reading.app_entries = std::move(guess);
    reading.verdict = verdict_on(job, seen, given_odds_of(reading, seen.layout), trust, layout);
    if (reading.solved()) break;
  }
  if (!reading.solved()) {
    reading.app_entries.clear();
    reading.verdict = verdict_on(job, seen, odds, trust, layout);
  }
  reading.rules = std::make_shared<const Rules>(layout);

  if (job.previous && keeps_answer(*job.previous, reading)) {
    reading.rules = job.previous->rules;
    reading.verdict = job.previous->verdict;
    reading.app_entries = job.previous->app_entries;
  } else if (has_foreign_marks && lacks_clues(Solver(*reading.rules), reading.verdict, trust)) {
    reading.obstacle = Obstacle::kForeignMarks;
    reading.verdict.status = Status::kUnsupported;
  }
}

}  // namespace lens
