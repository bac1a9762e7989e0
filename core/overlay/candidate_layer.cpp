#include "overlay/candidate_layer.hpp"

#include <opencv2/imgproc.hpp>

#include "coach/hint_look.hpp"
#include "overlay/digit_atlas.hpp"

namespace lens {
namespace {

constexpr Colour kEarlierMark{125, 125, 130};
constexpr Colour kIllegibleBadge{226, 132, 0};

cv::Rect2f slot_of(const Layout& layout, int value) {
  const auto [from, to] = hint_look::slot_of(layout, value);
  return {cv::Point2f(from.x, from.y), cv::Point2f(to.x, to.y)};
}

cv::Rect2f grown(const cv::Rect2f& part, float factor) {
  const cv::Point2f margin = cv::Point2f(part.size()) * (factor - 1) / 2;
  return {part.tl() - margin, part.br() + margin};
}

// The layout's symbols, then a question mark, a disc, and a stroke from corner to corner.
cv::Mat small_atlas(const Surface& surface) {
  const int tile_px = tile_px_for(surface, 1.2F * slot_of(surface.layout, 1).width);
  std::vector<std::string> labels = labels_of(surface.layout);
  labels.emplace_back("?");
  const bool is_wide = surface.layout.alphabet == Alphabet::kNumbers;
  cv::Mat atlas =
      render_digit_atlas(labels, {.digit_height = is_wide ? 0.56F : 0.64F, .stroke = 0.11F}, {}, tile_px);
  constexpr int kLargePx = 128;
  cv::Mat shapes = cv::Mat::zeros(2 * kLargePx, kLargePx, CV_8U);
  cv::circle(shapes, {64, 64}, 60, 255, cv::FILLED);
  cv::line(shapes, {14, kLargePx + 14}, {114, kLargePx + 114}, 255, 9);
  cv::resize(shapes, shapes, {tile_px, 2 * tile_px}, 0, 0, cv::INTER_AREA);
  atlas.push_back(shapes);
  return atlas;
}

// Solid if strong and dashed if weak, and bowed so that it passes beside the candidates in line with it.
void add_link(const Surface& surface, const Link& link, DrawList& list) {
  const auto middle_of_slot = [&](Candidate candidate) {
    const cv::Rect2f slot = slot_of(surface.layout, candidate.value);
    return on_page(surface.layout, candidate.cell, (slot.tl() + slot.br()) / 2);
  };
  const cv::Point2f from = middle_of_slot(link.from);
  const cv::Point2f span = middle_of_slot(link.to) - from;
  const auto length = static_cast<float>(cv::norm(span));
  const float clearance = 0.6F * slot_of(surface.layout, 1).width / length;
  if (clearance >= 0.5F) return;
  const cv::Point2f bow = cv::Point2f(-span.y, span.x) * std::min(0.3F, 1 / length);
  const int pieces = 2 * cvCeil(length * (1 - 2 * clearance) / 0.3F) + 1;
  const auto at = [&](int piece) {
    const float t = clearance + (1 - 2 * clearance) * static_cast<float>(piece) / static_cast<float>(pieces);
    return surface.mesh.to_frame(from + span * t + bow * t * (1 - t));
  };
  const int stroke = link.strong ? pieces : 1;
  for (int first = 0; first < pieces; first += 2 * stroke) {
    Polyline line{.colour = hint_look::kSupposed, .width = 0.035F * surface.mesh.cell_px()};
    for (int piece = first; piece <= first + stroke; ++piece) line.points.push_back(at(piece));
    list.shapes.emplace_back(std::move(line));
  }
}

}  // namespace

void add_small_marks(const Surface& surface, const Guidance& guidance, DrawList& list) {
  if (guidance.candidates.empty() && guidance.illegible.empty()) return;
  const int question_tile = surface.layout.size();
  const int disc_tile = question_tile + 1;
  const int stroke_tile = question_tile + 2;
  Ink ink{.atlas = small_atlas(surface), .opacity = surface.opacity};
  const auto put = [&](int cell, int tile, Colour colour, const cv::Rect2f& part) {
    ink.cells.push_back(over_writing(inked_cell(surface, cell, tile, Dye::opaque(colour), part)));
  };
  const auto badge = [&](int cell, int tile, Colour colour, const cv::Rect2f& part) {
    put(cell, disc_tile, colour, part);
    put(cell, tile, {255, 255, 255}, part);
  };
  for (const auto& [candidate, role] : guidance.candidates) {
    if (role != CandidateRole::kPlain && role != CandidateRole::kPlayersNote) continue;
    ink.cells.push_back(inked_cell(
        surface, candidate.cell, candidate.value - 1,
        Dye::ink(role == CandidateRole::kPlain ? hint_look::kPlainCandidate : colour_of(Pen::kPlayer),
                 surface.is_dark),
        grown(slot_of(surface.layout, candidate.value), 1.15F)));
  }
  for (const auto& [candidate, role] : guidance.candidates) {
    const cv::Rect2f part = grown(slot_of(surface.layout, candidate.value), 1.25F);
    if (role == CandidateRole::kPattern)
      badge(candidate.cell, candidate.value - 1, hint_look::kPattern, part);
    if (role == CandidateRole::kSupposed)
      badge(candidate.cell, candidate.value - 1, hint_look::kSupposed, grown(part, 1.15F));
    if (role == CandidateRole::kEliminatedEarlier) {
      put(candidate.cell, candidate.value - 1, kEarlierMark, grown(part, 0.92F));
      put(candidate.cell, stroke_tile, hint_look::kEliminated, grown(part, 0.92F));
    }
    if (role != CandidateRole::kEliminated) continue;
    put(candidate.cell, stroke_tile, hint_look::kEliminated, grown(part, 1.3F));
    badge(candidate.cell, candidate.value - 1, hint_look::kEliminated, part);
  }
  for (const int cell : guidance.illegible)
    badge(cell, question_tile, kIllegibleBadge, {0.56F, 0, 0.44F, 0.44F});
  list.inks.push_back(std::move(ink));
  for (const Link& link : guidance.links) add_link(surface, link, list);
}

}  // namespace lens
