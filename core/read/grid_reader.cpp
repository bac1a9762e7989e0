#include "read/grid_reader.hpp"

#include <numeric>

#include "puzzle/rules.hpp"
#include "read/digits/page_font.hpp"
#include "read/digits/upright.hpp"

namespace lens {
namespace {

std::vector<std::size_t> indices_below(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

bool shows_handwriting(const std::vector<CellScores>& scores) {
  return std::ranges::any_of(scores, [](const CellScores& cell) { return written_chance(cell.odds) > 0.9F; });
}

std::vector<std::size_t> worth_a_close_look(const std::vector<CellScores>& scores, bool is_played) {
  // Bounds the time spent on a blurred view of a page that nobody has written on.
  const std::size_t max_doubtful_print = scores.size() > 81 ? scores.size() / 3 : 9;  // letters are harder
  is_played |= shows_handwriting(scores);
  const auto doubt = [&](std::size_t i) {
    const ContentOdds& odds = scores[i].odds;
    const float clearest_print = *std::max_element(&odds[printed_class(1)], &odds[written_class(1)]);
    return 1 - std::max(clearest_print, odds[kBlankClass] + (is_played ? 0 : odds[kNotesClass]));
  };
  std::vector<std::size_t> chosen = indices_below(scores.size());
  std::erase_if(chosen, [&](std::size_t i) { return doubt(i) < (is_played ? 0.003F : 0.0005F); });
  std::ranges::stable_sort(chosen, std::greater{}, doubt);
  if (!is_played) chosen.resize(std::min(chosen.size(), max_doubtful_print));
  return chosen;
}

// How much the close network's word counts. It is the better one at handwriting, letters and killers. The
// quick one is better at printed digits, which the close one can take for the sum of a cage.
float close_share_of(const ContentOdds& quick, const ContentOdds& close, const GridScores& view,
                     bool is_played) {
  if (view.has_cages) return 0.7F;
  if (printed_chance(quick) > 0.5F && printed_chance(close) + (is_played ? written_chance(close) : 0) < 0.5F)
    return 0.15F;
  return is_played || view.lines.mesh.size() > kDigitCount ? 0.7F : 0.3F;
}

// A weighted geometric mean, since the two networks err differently.
ContentOdds second_opinion(const ContentOdds& quick, const ContentOdds& close, float close_share) {
  ContentOdds logits;
  for (int kind = 0; kind < kClassCount; ++kind) {
    logits[kind] = std::lerp(std::log(quick[kind] + 1e-12F), std::log(close[kind] + 1e-12F), close_share);
  }
  return softmax(logits);
}

}  // namespace

void GridReader::set_learned(const std::shared_ptr<const LearnedCells>& learned) {
  if (learned == learned_) return;
  learned_ = learned;
  vote_ = learned_ ? LearnedVote(quick_, *learned_) : LearnedVote();
}

GridScores GridReader::read_quickly(Pyramid& pyramid, FittedMesh lines, const GridRequest& request) {
  GridScores view{.lines = std::move(lines)};
  view.cut = cut_cells(pyramid, view.lines.mesh);
  std::vector<cv::Mat> crops;
  for (int cell = 0; cell < std::ssize(view.cut.cells); ++cell) {
    if (!view.cut.cells[cell].in_view) continue;
    if (request.only_cells && !std::ranges::binary_search(*request.only_cells, cell)) continue;
    view.cells.push_back(cell);
    crops.push_back(view.cut.cells[cell].pixels);
  }
  view.scores = quick_.classify(crops, view.lines.mesh.size());
  // Coloured cages mark only the cells with their sums.
  const auto caged =
      std::ranges::count_if(view.scores, [](const CellScores& cell) { return cell.marks[kCageMark] > 0; });
  view.has_cages = !request.only_cells && view.lines.mesh.size() <= kDigitCount &&
                   6 * caged > std::ssize(crops) && sees_sums(pyramid, view);
  if (view.has_cages) look_closely(pyramid, indices_below(view.cells.size()), view);
  return view;
}

// Double lines round the boxes pass for outlines too.
bool GridReader::sees_sums(Pyramid& pyramid, const GridScores& view) {
  constexpr std::size_t kSampledCells = 21;
  std::vector<cv::Mat> crops;
  for (std::size_t i = 0; i < view.cells.size() && crops.size() < kSampledCells; ++i) {
    const bool is_bare = printed_chance(view.scores[i].odds) < 0.5F;
    if (is_bare) crops.push_back(cut_close(pyramid, view.lines.mesh, view.cut, view.cells[i]));
  }
  return std::ranges::count_if(close_.classify(crops), [](const CellScores& cell) {
           const bool is_turned = cell.upright < -2;  // a sum that is not upright cannot be read as one
           return is_turned || cell.cage.has_sum();
         }) >= 2;
}

void GridReader::look_closely(Pyramid& pyramid, const std::vector<std::size_t>& chosen, GridScores& view) {
  std::vector<cv::Mat> crops;
  crops.reserve(chosen.size());
  for (const std::size_t i : chosen)
    crops.push_back(cut_close(pyramid, view.lines.mesh, view.cut, view.cells[i]));
  std::vector<CellScores> close = close_.classify(crops, view.lines.mesh.size());
  // Cells that are read again by themselves have just been written in.
  const bool is_played = 2 * view.cells.size() < view.cut.cells.size() || shows_handwriting(view.scores);
  for (std::size_t k = 0; k < chosen.size(); ++k) {
    CellScores& cell = view.scores[chosen[k]];

    close[k].odds =
        second_opinion(cell.odds, close[k].odds, close_share_of(cell.odds, close[k].odds, view, is_played));
    close[k].features = cell.features;  // learned digits are compared by the quick network's
    cell = close[k];
  }
}

Orientation GridReader::upright_turn(Pyramid& pyramid, const GridScores& view) {
  // Ink like the page's usual passes over blots and faint pencil. A sum shows in how sure the network is.
  const auto clarity = [&](std::size_t i) {
    return view.has_cages ? std::abs(view.scores[i].upright)
                          : -std::abs(view.cut.cells[view.cells[i]].ink - 1);
  };
  std::vector<std::size_t> telling = indices_below(view.cells.size());
  std::erase_if(telling, [&](std::size_t i) {
    return view.has_cages ? clarity(i) < 1 : view.cut.cells[view.cells[i]].ink < 0.5F;
  });
  std::ranges::stable_sort(telling, std::greater{}, clarity);
  std::vector<cv::Mat> crops;
  std::vector<float> votes;
  for (const std::size_t i : telling) {
    const int cell = view.cells[i];
    crops.push_back(view.has_cages ? cut_close(pyramid, view.lines.mesh, view.cut, cell)
                                   : view.cut.cells[cell].pixels);
    votes.push_back(view.scores[i].upright);
  }
  return find_upright(view.has_cages ? close_ : quick_, crops, votes);
}

GridScores GridReader::read(Pyramid& pyramid, const FittedMesh& lines, const GridRequest& request) {
  GridScores view = read_quickly(pyramid, lines, request);
  if (const Orientation turn = request.may_turn ? upright_turn(pyramid, view) : Orientation{};
      turn.index != 0) {
    view = read_quickly(pyramid, lines.turned(turn), request);
    view.turn = turn;
  }
  if (!view.has_cages) look_closely(pyramid, worth_a_close_look(view.scores, request.is_played), view);

  std::vector<cv::Mat> crops;
  std::vector<ContentOdds> odds;
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    crops.push_back(view.cut.cells[view.cells[i]].pixels);
    odds.push_back(vote_.sway(view.scores[i]));
  }
  if (!request.only_cells) recognise_script_font(crops, odds);
  tell_print_from_handwriting(crops, odds);
  compare_with_clear_digits(crops, odds);
  for (std::size_t i = 0; i < odds.size(); ++i) view.scores[i].odds = odds[i];
  return view;
}

bool GridReader::sees_outside_clues(Pyramid& pyramid, const GridMesh& mesh) {
  const int size = mesh.size() + 2;
  std::vector<cv::Point2f> crossings = page_crossings(size);
  for (cv::Point2f& point : crossings) point = mesh.to_frame(point - cv::Point2f(1, 1));
  const CutCells cut = cut_cells(pyramid, {size, std::move(crossings)});
  for (const auto& [first, step] : {std::pair{0, 1}, {0, size}, {size - 1, size}, {size * (size - 1), 1}}) {
    std::vector<cv::Mat> crops;
    for (int i = 1; i < size - 1; ++i) crops.push_back(cut.cells[first + i * step].pixels);
    const auto numbers =
        std::ranges::count_if(quick_.classify(crops, Layout::kMaxSize),
                              [](const CellScores& cell) { return printed_chance(cell.odds) > 0.9F; });
    if (2 * numbers > mesh.size()) return true;
  }
  return false;
}

}  // namespace lens
