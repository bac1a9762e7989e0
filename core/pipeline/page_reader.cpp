#include "pipeline/page_reader.hpp"

#include <numeric>

#include "pipeline/advice.hpp"
#include "pipeline/stopwatch.hpp"
#include "reading/page_font.hpp"
#include "reading/upright.hpp"

namespace lens {
namespace {

int likeliest(const GivenOdds& odds) {
  return static_cast<int>(std::ranges::max_element(odds) - odds.begin());
}

bool contradict(const ClassOdds& a, const ClassOdds& b) {
  constexpr float kSure = 0.995F;
  const GivenOdds first = given_odds(a);
  const GivenOdds second = given_odds(b);
  return likeliest(first) != likeliest(second) && std::ranges::max(first) > kSure &&
         std::ranges::max(second) > kSure;
}

// The player's digits are read as written; the solution has no say in them.
void read_entries(PageReading& reading) {
  constexpr float kWrittenAbove = 0.8F;
  constexpr float kLegibleAbove = 0.9F;
  reading.entries.assign(reading.cells.size(), 0);
  reading.illegible.clear();
  reading.inked.clear();
  for (int cell = 0; cell < std::ssize(reading.cells); ++cell) {
    const ClassOdds odds = reading.cells[cell].evidence.odds();
    const auto* const digits = &odds[written_class(1)];
    const float written = std::accumulate(digits, digits + kDigitCount, 0.0F);
    if (given_odds(odds)[0] < 0.5F || written >= kWrittenAbove) reading.inked.push_back(cell);
    if (reading.verdict.givens[cell] != 0 || written < kWrittenAbove) continue;
    const auto* const best = std::max_element(digits, digits + kDigitCount);
    const int digit = 1 + static_cast<int>(best - digits);
    const bool legible = *best > kLegibleAbove * written;
    if (legible) reading.entries[cell] = digit;
    if (!legible) reading.illegible.push_back(cell);
  }
  // On a page that nobody has written on, an illegible mark is a smudge.
  if (std::ranges::max(reading.entries) == 0) reading.illegible.clear();
}

// Applies the user's word on the entries, and compares them with the solution.
void check_entries(PageReading& reading) {
  reading.entries_as_read = reading.entries;
  for (const auto& [cell, entry] : reading.corrections.entries) {
    if (reading.verdict.givens[cell] != 0) continue;
    reading.entries[cell] = entry;
    std::erase(reading.illegible, cell);
  }
  reading.mistakes.clear();
  for (int cell = 0; reading.solved() && cell < std::ssize(reading.entries); ++cell) {
    const int entry = reading.entries[cell];
    if (entry != 0 && entry != reading.verdict.solution[cell]) reading.mistakes.push_back(cell);
  }
}

PrintStyle print_style_of(const CutCells& cut, const std::vector<CellReading>& cells) {
  constexpr std::size_t kEnoughDigits = 20;
  std::vector<cv::Mat> crops;
  for (std::size_t cell = 0; cell < cells.size() && crops.size() < kEnoughDigits; ++cell) {
    if (cut.cells[cell].in_view && given_odds(cells[cell].evidence.odds())[0] < 0.1F) {
      crops.push_back(cut.cells[cell].pixels);
    }
  }
  return measure_print(crops);
}

bool agrees_with(const Board& givens, const Board& solution) {
  return std::ranges::equal(givens, solution,
                            [](int given, int value) { return given == 0 || given == value; });
}

}  // namespace

Orientation PageReader::read_view(const PageView& view, PageReading& reading,
                                  std::vector<CellGlimpse>& glimpses) {
  Pyramid pyramid(view.grey);
  FittedMesh lines = view.lines;
  CutCells cut = cut_cells(pyramid, lines.mesh);
  const Orientation turn = reading.solved() || reading.corrections.typed ? Orientation{} : find_upright(network_, cut);
  if (turn.index != 0) {
    lines = lines.turned(turn);
    cut = cut_cells(pyramid, lines.mesh);
  }

  std::vector<int> cells;
  std::vector<cv::Mat> crops;
  for (int cell = 0; cell < std::ssize(cut.cells); ++cell) {
    if (!cut.cells[cell].in_view || (view.only_cells && !std::ranges::binary_search(*view.only_cells, cell)))
      continue;
    cells.push_back(cell);
    crops.push_back(cut.cells[cell].pixels);
  }
  std::vector<ClassOdds> odds;
  for (const CellScores& scores : network_.classify(crops)) odds.push_back(vote_.sway(scores));

  if (!view.only_cells) recognise_script_font(crops, odds);
  compare_with_clear_digits(crops, odds);

  const ViewConditions conditions = conditions_of(cut, lines);
  int contradictions = 0;
  for (std::size_t i = 0; i < cells.size() && reading.views > 0; ++i) {
    const bool framed = lines.sides_seen_around(cells[i]) == 4;
    if (framed && contradict(odds[i], reading.cells[cells[i]].evidence.odds())) ++contradictions;
  }
  // Earlier views were of another page, or of this one the wrong way up.
  if (turn.index != 0 || contradictions >= 3) reading = {};

  const std::vector<CellGlimpse> now = glimpse_cells(pyramid, lines);
  if (reading.views++ == 0) {
    reading.cells.resize(cut.cells.size());
    glimpses = now;
  }
  const float quality = cut.sharpness * cut.sharpness + 1e-3F;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    CellReading& cell = reading.cells[cells[i]];
    const ClassOdds earlier = cell.evidence.odds();
    const bool has_digit = given_odds(odds[i])[0] < 0.5F;
    if (!has_digit && conditions.hides(cells[i])) continue;
    const bool rewritten = view.only_cells && reading.verdict.status != Status::kReading &&
                           reading.verdict.givens[cells[i]] == 0;
    if (rewritten) cell.evidence.fade(0.2F);
    // In a good view, a clear digit is not outvoted by the one that used to be there.
    const bool reprinted = has_digit && quality > 0.5F * cell.crop_quality &&
                           lines.sides_seen_around(cells[i]) == 4 && contradict(odds[i], earlier);
    if (reprinted) cell = {};
    cell.evidence.add(odds[i], quality);
    const bool better = quality > cell.crop_quality;
    if (better || view.only_cells) glimpses[cells[i]] = now[cells[i]];
    if (!better && !rewritten) continue;
    cell.crop = crops[i];
    cell.crop_quality = quality;
  }

  reading.conditions = conditions;
  const BoxLines boxes = read_box_lines(lines, 3);
  reading.regular_box_votes +=
      static_cast<int>(boxes == BoxLines::kRegular) - static_cast<int>(boxes == BoxLines::kIrregular);
  if (!view.only_cells && quality > reading.best_view_quality) {
    reading.best_view_quality = quality;
    reading.print = print_style_of(cut, reading.cells);
    reading.print_line_widths = lines.line_widths();
    reading.light_ink = cut.light_ink;
  }
  return turn;
}

Verdict PageReader::judge(const ReadJob& job, const PageReading& reading) const {
  std::vector<GivenOdds> odds;
  odds.reserve(reading.cells.size());
  for (const CellReading& cell : reading.cells) odds.push_back(given_odds(cell.evidence.odds()));
  for (const auto& [cell, given] : reading.corrections.givens) {
    std::ranges::fill(odds[cell], 0.0F);
    odds[cell][given] = 1;
  }
  const Board givens = likeliest_givens(odds);
  if (reading.regular_box_votes < 0) return {.status = Status::kUnsupported, .givens = givens};

  for (const SharedReading& known : job.solved_pages) {
    if (known->verdict.givens != givens) continue;
    return {.status = Status::kSolved,
            .givens = givens,
            .solution = known->verdict.solution,
            .doubtful = doubtful_cells(odds)};
  }

  TrustOptions trust;
  // Without box lines to confirm the rules, a repair could force a classic answer on a variant.
  if (reading.regular_box_votes == 0) trust.max_repair_cost = 1;
  Verdict verdict = judge_reading(solver_, odds, trust);
  // A poorer view may add doubt, but doubt alone does not take back an answer.
  const bool keeps_answer = verdict.status == Status::kUncertain && job.view && reading.solved() &&
                            agrees_with(givens, reading.verdict.solution);
  return keeps_answer ? reading.verdict : verdict;
}

ReadResult PageReader::run(const ReadJob& job) {
  Stopwatch stopwatch;
  if (job.learned != learned_) {
    learned_ = job.learned;
    vote_ = learned_ ? LearnedVote(network_, *learned_) : LearnedVote();
  }
  ReadResult result{.page_id = job.page_id, .grid_id = job.grid_id};
  if (job.stop.stop_requested()) return result;
  PageReading reading = job.previous ? *job.previous : PageReading{};
  reading.corrections = job.corrections;
  std::vector<CellGlimpse> glimpses = reading.signature.cells();
  if (job.view) result.turn = read_view(*job.view, reading, glimpses);
  result.started_over = job.view && reading.views == 1;
  result.read_ms = stopwatch.lap_ms();

  reading.rules = std::make_shared<const Rules>(solver_.rules());
  reading.verdict = judge(job, reading);
  if (job.stop.stop_requested()) return result;
  read_entries(reading);
  check_entries(reading);
  reading.reason = advise(reading);
  // The signature is about how the page looks, so it goes by the print and not by the user's word.
  Board printed;
  for (const CellReading& cell : reading.cells)
    printed.push_back(likeliest(given_odds(cell.evidence.odds())));
  reading.signature = PageSignature(std::move(glimpses), std::move(printed));
  result.solve_ms = stopwatch.lap_ms();
  result.reading = std::make_shared<const PageReading>(std::move(reading));
  return result;
}

}  // namespace lens
