// The marks of variants that the program does not solve, so that it can learn to say so.

#include "synth/sheet.hpp"

namespace lens::synth {
namespace {

enum class MarkKind { kThermometer, kArrow, kLine, kDot, kDisc, kSign, kCount };

std::vector<int> random_path(const Sheet& sheet, int length, bool may_slant) {
  const int size = sheet.page.size;
  std::vector<int> path = {sheet.dice.below(sheet.cell_count())};
  for (int attempt = 0; attempt < 50 && std::ssize(path) < length; ++attempt) {
    const cv::Point step(sheet.dice.below(3) - 1, sheet.dice.below(3) - 1);
    const cv::Point next = cv::Point(sheet.corner(path.back())) + step;
    if (!cv::Rect(0, 0, size, size).contains(next) || (!may_slant && step.dot(step) == 2)) continue;
    if (std::ranges::count(path, next.y * size + next.x) == 0) path.push_back(next.y * size + next.x);
  }
  return path;
}

void ring(const Sheet& sheet, cv::Point2f centre, float diameter, const cv::Scalar& colour) {
  sheet.stroke(centre, centre, diameter, colour);
  sheet.stroke(centre, centre, diameter - 0.06F, sheet.style.paper);
}

void chevron(const Sheet& sheet, cv::Point2f tip, cv::Point2f back, const cv::Scalar& colour) {
  for (const float side : {-0.8F, 0.8F}) {
    sheet.stroke(tip, tip + back + cv::Point2f(-back.y, back.x) * side, 0.04F, colour);
  }
}

}  // namespace

void draw_foreign_marks(const Sheet& sheet) {
  if (sheet.content.foreign_marks == 0) return;
  Dice& dice = sheet.dice;
  const auto kind = static_cast<MarkKind>(dice.below(static_cast<std::size_t>(MarkKind::kCount)));
  const double strength = dice.between(0.22F, 0.5F);
  const cv::Scalar grey = sheet.style.paper * (1 - strength) + sheet.style.ink * strength;
  const cv::Scalar& ink = sheet.style.ink;
  const float width = kind == MarkKind::kArrow ? dice.between(0.03F, 0.07F) : dice.between(0.12F, 0.35F);
  const bool is_path = kind <= MarkKind::kLine;
  for (int mark = 0; mark < sheet.content.foreign_marks; ++mark) {
    const int length = is_path ? 3 + dice.below(3) : kind == MarkKind::kDisc ? 1 : 2;
    const std::vector<int> path = random_path(sheet, length, is_path);
    if (std::ssize(path) < length) continue;
    sheet.page.marked.insert(sheet.page.marked.end(), path.begin(), path.end());
    const cv::Point2f first = sheet.middle(path.front());
    const cv::Point2f last = sheet.middle(path.back());
    for (int i = 1; is_path && i < length; ++i) {
      sheet.stroke(sheet.middle(path[i - 1]), sheet.middle(path[i]), width, grey);
    }
    if (kind == MarkKind::kThermometer || kind == MarkKind::kDisc) sheet.stroke(first, first, 0.78F, grey);
    if (kind == MarkKind::kArrow) {
      ring(sheet, first, 0.82F, grey);
      chevron(sheet, last, (sheet.middle(path[length - 2]) - last) * 0.15F, grey);
    }
    const cv::Point2f between = (first + last) / 2;
    if (kind == MarkKind::kDot) sheet.stroke(between, between, 0.28F, ink);
    if (kind == MarkKind::kDot && dice.chance(0.6F)) ring(sheet, between, 0.28F, ink);
    if (kind == MarkKind::kSign)
      chevron(sheet, between + (last - first) * 0.12F, (first - last) * 0.24F, ink);
  }
}

}  // namespace lens::synth
