#include "overlay/guidance_layer.hpp"

#include "coach/hint_look.hpp"
#include "overlay/candidate_layer.hpp"
#include "overlay/digit_atlas.hpp"

namespace lens {
namespace {

// A killer's sums sit in the top left corners, so its digits are smaller and lower.
PrintStyle digit_style(const Surface& surface) {
  PrintStyle style = surface.print;
  if (!surface.layout.labels_corners()) return style;
  const float shrink = std::min(1.0F, 0.44F / style.digit_height);
  style.digit_height *= shrink;
  style.stroke *= shrink;
  style.center = {0.53F, 0.61F};
  return style;
}

void add_washes(const Surface& surface, const Guidance& guidance, DrawList& list) {
  std::map<Cell, Colour> colours = hint_look::washes(guidance.area, guidance.pattern, guidance.shares);
  for (int cell = 0; guidance.celebrates && cell < surface.layout.cell_count(); ++cell)
    colours[cell] = {200, 250, 212};

  Ink ink{.opacity = surface.opacity};
  for (const auto& [cell, colour] : colours)
    ink.cells.push_back(inked_cell(surface, cell, 0, Dye::wash(colour, surface.is_dark)));
  // The player's digit is faded towards the paper, so that the one printed over it can be read.
  for (const ShownDigit& digit : guidance.digits) {
    if (!digit.covers_writing) continue;
    const float top = !surface.layout.labels_corners() ? 0.06F : 0.32F;
    const Dye faded{.keep = cv::Vec3f::all(0.22F), .add = surface.paper_of(digit.cell).colour * 0.78F};
    ink.cells.push_back(
        over_writing(inked_cell(surface, digit.cell, 0, faded, {0.06F, top, 0.88F, 0.94F - top})));
  }
  if (ink.cells.empty()) return;
  const int tile_px = tile_px_for(surface);
  ink.atlas = cv::Mat::zeros(tile_px, tile_px, CV_8U);
  ink.atlas(cv::Rect(1, 1, tile_px - 2, tile_px - 2)) = 255;
  list.inks.push_back(std::move(ink));
}

void add_digits(const Surface& surface, const std::vector<ShownDigit>& digits, DrawList& list) {
  if (digits.empty()) return;
  Ink ink{.atlas = render_digit_atlas(labels_of(surface.layout), digit_style(surface), surface.blur,
                                      tile_px_for(surface)),
          .opacity = surface.opacity};
  for (const ShownDigit& digit : digits) {
    const Colour colour = colour_of(digit.pen);
    if (digit.covers_writing) {
      // Not a filter, which would darken the writing under it again.
      const Dye dye = Dye::ink(colour, surface.is_dark);
      const Dye solid{.add = dye.keep.mul(surface.paper_of(digit.cell).colour) + dye.add};
      ink.cells.push_back(over_writing(inked_cell(surface, digit.cell, digit.value - 1, solid)));
    } else {
      const InkedCell cell =
          inked_cell(surface, digit.cell, digit.value - 1, Dye::ink(colour, surface.is_dark));
      ink.cells.push_back(digit.pen == Pen::kPlayer ? slanted(cell) : cell);
    }
  }
  list.inks.push_back(std::move(ink));
}

void outline_cells(const Surface& surface, const std::vector<int>& cells, Colour colour, DrawList& list) {
  const Shape& shape = surface.layout.shape;
  for (const auto& [cell, side] : hint_look::outline_of(shape, cells)) {
    const Quad quad = surface.mesh.cell_quad(shape.square_of(cell));
    list.shapes.emplace_back(
        Polyline{{quad[side], quad[(side + 1) % 4]}, colour, 0.06F * surface.mesh.cell_px()});
  }
}

void add_tag(const Surface& surface, const hint_look::Tag& tag, DrawList& list) {
  const Share& share = *tag.share;
  const Colour colour = hint_look::label_colour(share);
  const float em = 0.24F * surface.mesh.cell_px();
  const cv::Point2f size(0.56F * em * static_cast<float>(share.label.size()) + 0.4F * em, 1.2F * em);
  const cv::Point2f corner =
      surface.mesh.to_frame(on_page(surface.layout, tag.cell, {tag.spot.x, tag.spot.y})) - size / 2;
  list.shapes.emplace_back(Panel{{corner, corner + size}, colour});
  list.shapes.emplace_back(Label{share.label, corner + cv::Point2f(0.25F * em, 0), em, kWhite});
}

void ring_cell(const Surface& surface, int cell, DrawList& list) {
  constexpr int kSegments = 28;
  Polyline ring{.colour = {230, 50, 50}, .width = 0.06F * surface.mesh.cell_px(), .closed = true};
  const cv::Matx33d frame_from_cell =
      quad_from_unit(surface.mesh.cell_quad(surface.layout.shape.square_of(cell)));
  for (int i = 0; i < kSegments; ++i) {
    const double angle = 2 * CV_PI * i / kSegments;
    ring.points.push_back(
        project(frame_from_cell, cv::Point2d(0.5 + 0.44 * std::cos(angle), 0.5 + 0.44 * std::sin(angle))));
  }
  list.shapes.emplace_back(std::move(ring));
}

// It drifts outward from the border, and so hides no digit.
void add_confetti(const Surface& surface, double seconds, DrawList& list) {
  constexpr int kPieces = 96;
  constexpr std::array<Colour, 5> kColours = {
      {{255, 196, 60}, {60, 205, 130}, {80, 155, 255}, {255, 100, 130}, {180, 120, 255}}};
  const auto size = static_cast<float>(surface.mesh.size());
  cv::RNG dice(1);
  for (int piece = 0; piece < kPieces; ++piece) {
    const float along = dice.uniform(0.0F, 1.0F);
    const auto age = static_cast<float>(std::fmod(dice.uniform(0.0, 1.0) + 0.5 * seconds, 1.0));
    const float across = piece % 2 == 0 ? -0.02F - 0.12F * age : 1.02F + 0.12F * age;
    const cv::Point2f place = piece % 4 < 2 ? cv::Point2f(along, across) : cv::Point2f(across, along);
    list.shapes.emplace_back(Dot{surface.mesh.to_frame(place * size),
                                 0.016F * size * surface.mesh.cell_px() * (1 - age * age),
                                 kColours[piece % kColours.size()]});
  }
}

}  // namespace

void add_guidance(const Surface& surface, const Guidance& guidance, std::optional<double> seconds,
                  DrawList& list) {
  for (const int cell : guidance.ringed) ring_cell(surface, cell, list);
  if (surface.paper.empty()) return;
  add_washes(surface, guidance, list);
  outline_cells(surface, guidance.area, hint_look::kAreaOutline, list);
  add_digits(surface, guidance.digits, list);
  add_small_marks(surface, guidance, list);
  const std::vector<hint_look::Tag> tags = hint_look::tags_of(surface.layout, guidance.shares);
  for (const hint_look::Tag& tag : tags)
    outline_cells(surface, tag.share->cells, hint_look::label_colour(*tag.share), list);
  for (const hint_look::Tag& tag : tags) add_tag(surface, tag, list);
  if (guidance.celebrates && seconds) add_confetti(surface, *seconds, list);
}

}  // namespace lens
