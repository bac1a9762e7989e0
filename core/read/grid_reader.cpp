#include "read/grid_reader.hpp"

#include <numeric>

#include "read/digits/page_font.hpp"
#include "read/digits/upright.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

std::vector<std::size_t> indices_below(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

bool shows_handwriting(const std::vector<CellScores>& scores, const CloseLookOptions& options) {
  return std::ranges::any_of(
      scores, [&](const CellScores& cell) { return written_chance(cell.odds) > options.handwriting_chance; });
}

std::vector<std::size_t> worth_a_close_look(const std::vector<CellScores>& scores, bool is_played,
                                            const CloseLookOptions& options) {
  const bool has_letters = std::ssize(scores) > kDigitCount * kDigitCount;
  const std::size_t max_doubtful_print = has_letters ? scores.size() / 3 : options.max_doubtful_print;
  is_played |= shows_handwriting(scores, options);
  const auto doubt = [&](std::size_t i) {
    const ContentOdds& odds = scores[i].odds;
    const float clearest_print = *std::max_element(&odds[printed_class(1)], &odds[written_class(1)]);
    if (scores[i].hidden > options.least_hidden) return 1.0F;
    return 1 - std::max(clearest_print, odds[kBlankClass] + (is_played ? 0 : odds[kNotesClass]));
  };
  std::vector<std::size_t> chosen = indices_below(scores.size());
  std::erase_if(chosen, [&](std::size_t i) {
    return doubt(i) < (is_played ? options.least_doubt_if_played : options.least_doubt);
  });
  std::ranges::stable_sort(chosen, std::greater{}, doubt);
  if (!is_played) chosen.resize(std::min(chosen.size(), max_doubtful_print));
  return chosen;
}

// Print on the back of the page is faint and mirrored. An 8 looks the same either way, so the others decide.
void drop_show_through(GridScores& view) {
  constexpr float kBoldest = 0.62F;  // of the page's usual ink
  constexpr float kClearVote = 1.5F;
  std::vector<float> mirrored_inks;
  int upright = 0;
  const auto ink_of = [&](std::size_t i) { return view.cut.cells[view.cells[i]].ink; };
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    if (ink_of(i) > kBoldest || view.scores[i].odds[kBlankClass] > 0.9F ||
        view.scores[i].odds[kNotesClass] > 0.5F)
      continue;
    if (view.scores[i].upright < -kClearVote) mirrored_inks.push_back(ink_of(i));
    upright += static_cast<int>(view.scores[i].upright > kClearVote);
  }
  if (std::ssize(mirrored_inks) < std::max(3, upright)) return;
  const float boldest = std::min(kBoldest, 1.5F * median(mirrored_inks));
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    if (ink_of(i) > boldest) continue;
    for (float& chance : view.scores[i].odds) chance *= 1e-4F;
    view.scores[i].odds[kBlankClass] += 1 - 1e-4F;
  }
}

ContentOdds second_opinion(const ContentOdds& quick, const ContentOdds& close) {
  ContentOdds logits;
  for (int kind = 0; kind < kClassCount; ++kind)
    logits[kind] = fitted::kDigit(std::log(close[kind] + 1e-12F), std::log(quick[kind] + 1e-12F));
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
  view.scores = quick_.classify(crops, view.lines.mesh.symbol_count());
  if (!request.only_cells) view.network = network_needed(pyramid, view);
  if (view.network == CellModel::kClose) look_closely(pyramid, indices_below(view.cells.size()), view);
  return view;
}

CellModel GridReader::network_needed(Pyramid& pyramid, const GridScores& view) {
  const SmallPrintOptions& options = options_.small_print;
  const auto marked =
      std::ranges::count_if(view.scores, [](const CellScores& cell) { return cell.marks[kCageMark] > 0; });
  if (view.lines.mesh.size() > kDigitCount || options.cells_per_marked * marked <= std::ssize(view.cells))
    return CellModel::kQuick;
  // Double lines round the boxes pass for outlines too, so labels have to confirm them.
  std::vector<cv::Mat> crops;
  for (std::size_t i = 0; i < view.cells.size() && crops.size() < options.sampled_cells; ++i) {
    const bool is_bare = printed_chance(view.scores[i].odds) < 0.5F;
    if (is_bare) crops.push_back(cut_close(pyramid, view.lines.mesh, view.cut, view.cells[i]));
  }
  const auto labels = std::ranges::count_if(close_.classify(crops), [&](const CellScores& cell) {
    return cell.upright < options.turned_vote || cell.cage.has_sum();
  });
  return labels >= options.fewest_labels ? CellModel::kClose : CellModel::kQuick;
}

void GridReader::look_closely(Pyramid& pyramid, const std::vector<std::size_t>& chosen, GridScores& view) {
  std::vector<cv::Mat> crops;
  crops.reserve(chosen.size());
  for (const std::size_t i : chosen)
    crops.push_back(cut_close(pyramid, view.lines.mesh, view.cut, view.cells[i]));
  std::vector<CellScores> close = close_.classify(crops, view.lines.mesh.symbol_count());
  for (std::size_t k = 0; k < chosen.size(); ++k) {
    CellScores& cell = view.scores[chosen[k]];
    close[k].odds = second_opinion(cell.odds, close[k].odds);
    close[k].hidden = (close[k].hidden + cell.hidden) / 2;
    close[k].features = cell.features;  // learned digits are compared by the quick network's
    cell = close[k];
  }
}

Orientation GridReader::upright_turn(Pyramid& pyramid, const GridScores& view) {
  const bool is_close = view.network == CellModel::kClose;
  // Ink like the page's usual passes over blots and faint pencil. A label shows in how sure the network is.
  const auto clarity = [&](std::size_t i) {
    return is_close ? std::abs(view.scores[i].upright) : -std::abs(view.cut.cells[view.cells[i]].ink - 1);
  };
  std::vector<std::size_t> telling = indices_below(view.cells.size());
  std::erase_if(telling, [&](std::size_t i) {
    return is_close ? clarity(i) < options_.telling_vote
                    : view.cut.cells[view.cells[i]].ink < options_.telling_ink;
  });
  std::ranges::stable_sort(telling, std::greater{}, clarity);
  std::vector<cv::Mat> crops;
  std::vector<float> votes;
  for (const std::size_t i : telling) {
    const int cell = view.cells[i];
    crops.push_back(is_close ? cut_close(pyramid, view.lines.mesh, view.cut, cell)
                             : view.cut.cells[cell].pixels);
    votes.push_back(view.scores[i].upright);
  }
  return find_upright(is_close ? close_ : quick_, crops, votes, options_.upright);
}

GridScores GridReader::read(Pyramid& pyramid, const FittedMesh& lines, const GridRequest& request) {
  GridScores view = read_quickly(pyramid, lines, request);
  if (const Orientation turn = request.may_turn ? upright_turn(pyramid, view) : Orientation{};
      turn.index != 0) {
    view = read_quickly(pyramid, lines.turned(turn), request);
    view.turn = turn;
  }
  if (view.network == CellModel::kQuick)
    look_closely(pyramid, worth_a_close_look(view.scores, request.is_played, options_.close_look), view);
  if (view.network == CellModel::kQuick) drop_show_through(view);

  std::vector<cv::Mat> crops;
  std::vector<ContentOdds> odds;
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    crops.push_back(view.cut.cells[view.cells[i]].pixels);
    odds.push_back(vote_.sway(view.scores[i], options_.learned));
  }
  if (!request.only_cells) recognise_script_font(crops, odds, options_.script_font);
  tell_print_from_handwriting(crops, odds, options_.handwriting);
  for (const std::size_t i : compare_twins(crops, odds, options_.twins))
    view.scores[i].hidden = std::max(view.scores[i].hidden, options_.hidden_by_faint_glare);
  for (std::size_t i = 0; i < odds.size(); ++i) view.scores[i].odds = odds[i];
  return view;
}

}  // namespace lens
