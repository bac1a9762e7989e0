#include "pipeline/view_pooling.hpp"

#include "pipeline/advice.hpp"
#include "read/digits/app_entries.hpp"
#include "read/digits/symbols.hpp"

namespace lens {
namespace {

bool contradict(const ContentOdds& a, const ContentOdds& b, const NewViewOptions& options) {
  const auto is_sure = [&](const ContentOdds& odds) {
    const int symbol = printed_symbol(odds);
    return (symbol == 0 ? 1 - printed_chance(odds) : odds[printed_class(symbol)]) > options.sure_symbol;
  };
  return printed_symbol(a) != printed_symbol(b) && is_sure(a) && is_sure(b);
}

bool sums_contradict(const CageScores& now, const RuleClues::CageClues& before,
                     const NewViewOptions& options) {
  const auto earlier = before.sums.mean();
  const auto then = std::max_element(earlier.val, earlier.val + kLargestSum + 1) - earlier.val;
  const auto sum = std::ranges::max_element(now.sums) - now.sums.begin();
  return earlier[static_cast<int>(sum)] < -options.sure_sum &&
         now.sums[then] < now.sums[sum] - options.sure_sum;
}

PrintStyle print_style_of(const CutCells& cut, const std::vector<CellSighting>& cells) {
  constexpr std::size_t kEnoughDigits = 20;
  std::vector<cv::Mat> crops;
  for (std::size_t cell = 0; cell < cells.size() && crops.size() < kEnoughDigits; ++cell) {
    const ContentOdds odds = cells[cell].content.odds();
    if (cut.cells[cell].in_view && printed_chance(odds) > 0.9F && printed_symbol(odds) <= kDigitCount)
      crops.push_back(cut.cells[cell].pixels);
  }
  return measure_print(crops);
}

// What each cell shows, by the print and not by the user's word: its symbol, or in a killer its outline and
// whether it has a sum.
std::vector<std::uint8_t> printed_patterns(const PageReading& reading) {
  const bool has_cages = reading.seen.clues.has_cages();
  std::vector<std::uint8_t> patterns;
  for (int cell = 0; cell < std::ssize(reading.seen.cells); ++cell) {
    int pattern = printed_symbol(reading.seen.cells[cell].content.odds());
    if (has_cages) {
      const RuleClues::CageClues& cage = reading.seen.clues.cages[cell];
      pattern = static_cast<int>(cage.has_sum());
      for (const float side : cage.outlined.mean().val) pattern = 2 * pattern + static_cast<int>(side > 0);
    }
    patterns.push_back(pattern);
  }
  return patterns;
}

bool is_beside_cover(const FittedMesh& lines, int cell) {
  const int size = lines.mesh.size();
  const cv::Rect around = cv::Rect(cell % size - 1, cell / size - 1, 3, 3) & cv::Rect(0, 0, size, size);
  for (int row = around.y; row < around.br().y; ++row) {
    for (int column = around.x; column < around.br().x; ++column) {
      if (lines.sides_seen_around(row * size + column) <= 2) return true;
    }
  }
  return false;
}

}  // namespace

bool belies(const GridScores& view, const PageReading& reading, const NewViewOptions& options) {
  if (view.turn.index != 0 || reading.seen.views == 0) return true;
  int contradictions = 0;
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    const int cell = view.cells[i];
    if (view.lines.sides_seen_around(cell) < 4 || view.scores[i].hidden > options.clear_share) continue;
    const bool has_sums = view.network == CellModel::kClose && !reading.seen.clues.cages.empty();
    contradictions += static_cast<int>(
        contradict(view.scores[i].odds, reading.seen.cells[cell].content.odds(), options) ||
        (has_sums && sums_contradict(view.scores[i].cage, reading.seen.clues.cages[cell], options)));
  }
  return contradictions >= options.contradictions_of_another_page;
}

std::vector<int> pool_view(const GridScores& view, const PageView& request, float quality,
                           const ReadingOptions& options, PageReading& reading) {
  const bool is_update = request.only_cells.has_value();
  const std::vector<CellColours> colours = measure_colours(best_picture(request.frame), view.lines.mesh);
  reading.seen.cells.resize(colours.size());
  reading.seen.conditions = conditions_of(view, options.advice);
  ++reading.seen.views;
  if (!is_update) reading.seen.clues.add(view, colours);

  const std::vector<int> highlighted = highlighted_cells(colours);
  std::vector<int> renewed;

  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    const int index = view.cells[i];
    const ContentOdds odds = std::ranges::binary_search(highlighted, index) ? as_printed(view.scores[i].odds)
                                                                            : view.scores[i].odds;
    CellSighting& cell = reading.seen.cells[index];
    const bool has_print = printed_chance(odds) > 0.5F;
    const float hidden = view.scores[i].hidden;
    // A view with something in the way adds nothing to a clear one.
    if ((!has_print && reading.seen.conditions.hides(index)) ||
        hidden > cell.hidden + options.new_view.clear_share)
      continue;
    if (hidden < cell.hidden - options.new_view.clear_share) cell = {};
    cell.hidden = std::min(cell.hidden, hidden);
    // In a good view, what is there now is not outvoted by what used to be.
    const bool is_good = quality > options.new_view.good_view_share * cell.crop_quality &&
                         view.lines.sides_seen_around(index) == 4;
    const bool rewritten = is_update && is_good && printed_chance(cell.content.odds()) < 0.5F;
    if (rewritten) cell.content.fade(options.new_view.weight_kept_after_writing);
    if (has_print && is_good && contradict(odds, cell.content.odds(), options.new_view))
      cell = {.hidden = hidden};
    cell.content.add(odds, quality);
    if (quality > cell.crop_quality || is_update) renewed.push_back(index);
    // A finger that was near may have tinted the best view.
    if (is_good) cell.colours = colours[index];
    if (quality <= cell.crop_quality && !rewritten) continue;
    cell.crop = view.cut.cells[index].pixels;
    cell.crop_quality = quality;
    cell.colours = colours[index];
    cell.upright = view.scores[i].upright;
  }

  if (!is_update && quality > reading.seen.best_view_quality) {
    reading.seen.best_view_quality = quality;
    reading.seen.print.style =
        reading.seen.clues.has_cages() ? PrintStyle{} : print_style_of(view.cut, reading.seen.cells);
    reading.seen.print.line_widths = view.lines.line_widths();
    reading.seen.print.is_light = view.cut.light_ink;
  }
  return renewed;
}

PageSignature signature_after(Pyramid& pyramid, const GridScores& view, const std::vector<int>& renewed,
                              const PageReading& reading) {
  std::vector<std::uint8_t> patterns = printed_patterns(reading);
  const bool is_known_by_digits = !reading.seen.clues.has_cages() && has_enough_symbols(patterns);
  const GlimpseSpan span = is_known_by_digits ? GlimpseSpan::kMiddle : GlimpseSpan::kWholeCell;
  const std::vector<CellGlimpse> now = glimpse_cells(pyramid, view.lines, span);
  const bool starts_anew = reading.seen.views == 1 || reading.seen.signature.span() != span;
  std::vector<CellGlimpse> glimpses = starts_anew ? now : reading.seen.signature.cells();
  for (const int cell : renewed) {
    // A finger's shadow would pass for the page's own ink, and be missed once it has gone.
    if (is_known_by_digits || !is_beside_cover(view.lines, cell)) glimpses[cell] = now[cell];
  }
  return reading.seen.signature.renewed(std::move(glimpses), std::move(patterns), span);
}

std::vector<CellGlimpse> clues_in_margin(Pyramid& pyramid, const GridMesh& mesh, const MarkMap& map) {
  std::vector<CellGlimpse> margin = glimpse_margin(pyramid, mesh);
  const std::vector<cv::Point> cells = map.all_cells();
  for (std::size_t index = 0; index < cells.size(); ++index)
    margin[index].in_view &= map.flag(cells[index], kNumberFlag) > 0;
  return margin;
}

}  // namespace lens
