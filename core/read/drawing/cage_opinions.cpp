#include "read/drawing/cage_opinions.hpp"

#include "read/calibration.hpp"

namespace lens {
namespace {

// Of a sum that the small print does not spell.
constexpr float kUnspelledCost = 16;

// The first glyph from the corner, and those in line with it. The rest are the player's notes.
std::vector<Glyph> glyphs_of_sum(std::vector<Glyph> glyphs) {
  constexpr float kWidestPitch = 0.4F;  // in cells
  if (glyphs.empty()) return {};
  const float enough = std::min(0.0F, glyphs[0].strength());
  const cv::Point2f first = std::ranges::min(glyphs, {}, [&](const Glyph& glyph) {
                              return std::pair(glyph.strength() < enough, glyph.centre.x + glyph.centre.y);
                            }).centre;
  std::erase_if(glyphs, [&](const Glyph& glyph) {
    return std::abs(glyph.centre.y - first.y) > 0.08F || std::abs(glyph.centre.x - first.x) > kWidestPitch;
  });
  std::ranges::sort(glyphs, {}, [](const Glyph& glyph) { return glyph.centre.x; });
  return glyphs;
}

RuleClues::SumLogs weighed_sums(const RuleClues::SumLogs& close, const DrawnClues& drawn, cv::Point cell) {
  const auto best_sum = [](const RuleClues::SumLogs& logs) {
    return *std::max_element(logs.val + 1, logs.val + kLargestSum + 1);
  };
  RuleClues::SumLogs logs = close * fitted::kSumByClose;
  for (const auto& [print, weight] :
       {std::pair(&drawn.sums, fitted::kSumByPrint), {&drawn.wide_sums, fitted::kSumByWidePrint}}) {
    const std::vector<float> costs = spelled_sum_costs(glyphs_at(*print, cell), kUnspelledCost);
    for (int sum = 1; sum <= kLargestSum; ++sum) logs[sum] -= weight * costs[sum];
  }
  const float presence = fitted::kSumIsThere(best_sum(close) - close[0], drawn.map.flag(cell, kSumFlag));
  logs[0] = best_sum(logs) - presence;
  return logs - RuleClues::SumLogs::all(std::ranges::max(logs.val));
}

}  // namespace

std::vector<float> spelled_sum_costs(std::vector<Glyph> glyphs, float max_cost, int largest) {
  std::vector<float> costs(largest + 1, max_cost);
  for (const auto& [digits, cost] : spellings_of(glyphs_of_sum(std::move(glyphs)), max_cost)) {
    if (digits.size() <= 3 && digits[0] != '0' && std::stoi(digits) <= largest)
      costs[std::stoi(digits)] = cost;
  }
  return costs;
}

RuleClues with_second_opinions(RuleClues cells, const DrawnClues& drawn) {
  if (drawn.views == 0 || !cells.has_cages()) return cells;
  const bool has_outlines = cells.has_outlines();
  for (const cv::Point cell : drawn.map.inner_cells()) {
    RuleClues::CageClues& cage = cells.cages[drawn.map.index_of(cell)];
    auto sides = cage.outlined.mean();
    for (int side = 0; side < kSideCount && has_outlines; ++side)
      sides[side] = fitted::kOutline(sides[side], drawn.map.flag(cell, kOutlineFlags + side));
    const RuleClues::SumLogs sums = weighed_sums(cage.sums.mean(), drawn, cell);
    cage = {};
    cage.outlined.add(sides, 1);
    cage.sums.add(sums, 1);
  }
  return cells;
}

}  // namespace lens
