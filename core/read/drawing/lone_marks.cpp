#include "read/drawing/lone_marks.hpp"

#include <span>

namespace lens {
namespace {

// The logits of one sort of mark, each with what it has to beat.
using Sort = std::vector<std::pair<float*, float>>;

void doubt_if_lone(const Sort& sort, const LoneMarkOptions& options) {
  const auto count_above = [&](float least) {
    return std::ranges::count_if(sort, [&](const auto& each) { return *each.first - each.second > least; });
  };
  if (count_above(options.clear_logit) > 0 || count_above(0) > options.most_hints) return;
  for (const auto& each : sort) *each.first -= options.cost;
}

}  // namespace

MarkMap with_lone_marks_doubted(MarkMap map, const LoneMarkOptions& options) {
  const std::vector<cv::Point> cells = map.inner_cells();
  // Each is a run of flags, and its length.
  const std::pair<int, int> runs[] = {{kLinkFlags, kLinkWays},
                                      {kSecondLinkFlags, kLinkWays},
                                      {kPillFlags, kBorderWays},
                                      {kArrowheadFlags, kWays.size()},
                                      {kDiscFlag, 1},
                                      {kRingFlag, 1},
                                      {kSquareFlag, 1},
                                      {kFrameFlag, 1},
                                      {kDiamondFlag, 1},
                                      {kCornerCircleFlag, 1},
                                      {kDoodleFlag, 1},
                                      {kMinimumFlag, 2},
                                      {kBorderNumberFlags, kBorderWays}};
  for (const auto& [first, length] : runs) {
    Sort sort;
    for (const cv::Point cell : cells) {
      for (int flag = first; flag < first + length; ++flag) sort.emplace_back(&map.at(cell).flags[flag], 0);
    }
    doubt_if_lone(sort, options);
  }
  const std::pair<int, int> signs[] = {{kWhiteDotSign, 2}, {kXSign, 2},          {kLessSign, 2},
                                       {kBarSign, 1},      {kBarredLessSign, 2}, {kTintedDotSign, 1},
                                       {kOtherSign, 1}};
  for (const auto& [first, length] : signs) {
    Sort sort;
    for (const cv::Point cell : cells) {
      for (int way = 0; way < kBorderWays; ++way) {
        const std::span logits(&map.at(cell).signs(way, 0), kSignCount);
        float others = std::ranges::max(logits.first(first));
        for (const float logit : logits.subspan(first + length)) others = std::max(others, logit);
        for (float& logit : logits.subspan(first, length)) sort.emplace_back(&logit, others);
      }
    }
    doubt_if_lone(sort, options);
  }
  return map;
}

}  // namespace lens
