// The families of clues that run from cell to cell.

#include "drawing.hpp"

namespace lens::training {
namespace {

using Walk = std::vector<cv::Point>;

// How the lines of one family run and look.
struct LineManner {
  float width = 0;
  Colour colour;
  float straightness = 0;
  float slanting = 0;  // the chance that a diagonal step is open
  float touching = 0;  // the chance that a cell of another line is
  float overlaying = 0;
  float rounding = 0;  // of the bends, in cells
  float overshoot = 0;
  cv::Point2f offset;
  float wobble = 0;  // how far each bend strays, as in a line that is drawn by hand
};

LineManner manner_of(Drawing& drawing, float width, Colour colour) {
  synth::Dice& dice = drawing.dice;
  return {.width = width,
          .colour = colour,
          .straightness = dice.between(0, 0.65F),
          .slanting = dice.chance(0.15F) ? 0 : dice.between(0.3F, 1),
          .touching = dice.chance(0.4F) ? 0.03F : dice.between(0.1F, 0.7F),
          .overlaying = dice.chance(0.6F) ? 1.0F : 0,
          .rounding = dice.chance(0.22F) ? dice.between(0.15F, 0.5F) : 0,
          .overshoot = dice.chance(0.65F) ? 0 : dice.between(-0.25F, 0.3F),
          .offset = dice.chance(0.14F) && width < 0.2F ? dice.normal_point(0.075F) : cv::Point2f(),
          .wobble = dice.chance(0.07F) ? dice.between(0.02F, 0.06F) : 0};
}

Walk walk_from(Drawing& drawing, cv::Point start, int length, const LineManner& manner) {
  synth::Dice& dice = drawing.dice;
  Walk walk = {start};
  int way = dice.below(kWays.size());
  for (int attempt = 0; attempt < 8 * length && std::ssize(walk) < length; ++attempt) {
    if (!dice.chance(manner.straightness)) way = dice.below(kWays.size());
    const cv::Point next = walk.back() + kWays[way];
    if (!Drawing::contains(next) || (way % kLinkWays >= kBorderWays && !dice.chance(manner.slanting)))
      continue;
    const bool closes = next == start && walk.size() > 3;
    if (std::ranges::count(walk, next) > 0 && !closes) continue;
    if (drawing.links_between(walk.back(), next) > 0) {
      // Only a line that would show on the one below may follow it.
      const cv::Point owner = way < kLinkWays ? walk.back() : next;
      const float below = static_cast<float>(drawing.at(owner).looks[way % kLinkWays][0]) / 200;
      if (below < 1.3F * manner.width + 0.03F || drawing.links_between(walk.back(), next) > 1 ||
          !dice.chance(manner.overlaying))
        continue;
    } else if (!closes && drawing.has_link(next) && !dice.chance(manner.touching)) {
      continue;
    }
    walk.push_back(next);
    if (closes) break;
  }
  return walk;
}

cv::Point2f unit_step(cv::Point from, cv::Point to) {
  return cv::Point2f(to - from) / cv::norm(to - from);
}

// It starts `gap` from the first cell's middle.
mark::Stroke stroke_along(const Walk& walk, const LineManner& manner, float gap) {
  mark::Stroke stroke{{}, manner.colour, manner.width};
  const auto add = [&](cv::Point cell, cv::Point2f shift) {
    // The stray is a function of the cell, so that a line's layers and branches agree.
    const cv::Point2f stray(std::sin(cell.dot({7, 13})), std::sin(cell.dot({11, 5})));
    stroke.spots.push_back(
        Drawing::spot(Drawing::middle(cell) + shift + manner.offset + stray * manner.wobble));
  };
  add(walk[0], unit_step(walk[0], walk[1]) * gap);
  for (std::size_t i = 1; i + 1 < walk.size(); ++i) {
    const cv::Point2f back = unit_step(walk[i], walk[i - 1]) * manner.rounding;
    const cv::Point2f on = unit_step(walk[i], walk[i + 1]) * manner.rounding;
    if (manner.rounding == 0) add(walk[i], {});
    for (int step = 0; step <= 4 && manner.rounding > 0; ++step)
      add(walk[i], back * ((4 - step) * (4 - step) / 16.0) + on * (step * step / 16.0));
  }
  add(walk.back(), unit_step(walk[walk.size() - 2], walk.back()) * manner.overshoot);
  return stroke;
}

void note_walk(Drawing& drawing, const Walk& walk, const LineManner& manner) {
  for (std::size_t i = 1; i < walk.size(); ++i)
    drawing.note_link(walk[i - 1], walk[i], manner.width, manner.colour);
}

void draw_walk(Drawing& drawing, const Walk& walk, const LineManner& manner, float gap = 0) {
  if (walk.size() < 2) return;
  note_walk(drawing, walk, manner);
  drawing.marks.emplace_back(stroke_along(walk, manner, gap));
}

// One or more walks from a root, some of which leave an earlier one on its way. They are noted, not drawn.
std::vector<Walk> branches_from(Drawing& drawing, cv::Point root, int longest, float more,
                                const LineManner& manner) {
  synth::Dice& dice = drawing.dice;
  std::vector<Walk> walks;
  do {
    const bool is_graft = !walks.empty() && walks.back().size() > 2 && dice.chance(0.3F);
    const cv::Point start = is_graft ? walks.back()[1 + dice.below(walks.back().size() - 2)] : root;
    Walk walk = walk_from(drawing, start, 2 + dice.below(longest - 1), manner);
    if (walk.size() < 2 || walk.back() == root) break;
    note_walk(drawing, walk, manner);
    walks.push_back(std::move(walk));
  } while (dice.chance(more));
  return walks;
}

// Gives the strokes from `first` on a rim. With nothing between its sides, such a line looks doubled.
void outline_strokes(Drawing& drawing, std::size_t first) {
  synth::Dice& dice = drawing.dice;
  const float rim = dice.between(0.015F, 0.035F);
  const bool is_hollow = dice.chance(0.55F);
  const Colour dark = drawing.grey(0, 0.5F);
  for (std::size_t index = first, end = drawing.marks.size(); index < end; ++index) {
    auto& outer = std::get<mark::Stroke>(drawing.marks[index]);
    const mark::Stroke inner{outer.spots, is_hollow ? kWhite : outer.colour, outer.width - 2 * rim};
    if (!is_hollow) outer.colour = dark;
    drawing.marks.emplace_back(inner);
  }
}

// Such a spot marks the middle or an end of a line, and is too small for a bulb.
void add_spots_on_strokes(Drawing& drawing, std::size_t first) {
  synth::Dice& dice = drawing.dice;
  const float swell = dice.between(0.16F, 0.3F);
  for (std::size_t index = first, end = drawing.marks.size(); index < end; ++index) {
    const mark::Stroke stroke = std::get<mark::Stroke>(drawing.marks[index]);
    const Place place = place_at(stroke.spots[dice.chance(0.6F) ? stroke.spots.size() / 2 : 0]);
    const cv::Point cell(place.column, place.row);
    if (!Drawing::contains(cell) || drawing.has_shape(cell)) continue;
    const float diameter = std::clamp(stroke.width + swell, 0.26F, 0.42F);
    drawing.note_shape(cell, kDiscFlag, diameter, stroke.colour);
    drawing.marks.emplace_back(mark::Disc{Drawing::spot(Drawing::middle(cell)), diameter, stroke.colour});
  }
}

// A ring may lie on a square, whose corners still show.
bool has_room_for_ring(Drawing& drawing, cv::Point cell) {
  const auto& flags = drawing.at(cell).flags;
  return !drawing.has_shape(cell) ||
         (flags[kSquareFlag] && !flags[kRingFlag] && drawing.at(cell).looks[kShapeLook][0] > 140);
}

}  // namespace

void add_plain_lines(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float width = dice.scale_between(0.025F, 0.52F);
  LineManner manner = manner_of(
      drawing, width, drawing.any_colour(0.68F, dice.chance(0.15F) ? 0 : 0.3F, width < 0.06F ? 0.78F : 0.9F));
  if (dice.chance(0.2F)) manner.colour.alpha = 110 + dice.below(110);
  const std::size_t first = drawing.marks.size();
  if (dice.chance(0.15F)) {
    // Such a line is easily taken for a diagonal.
    const bool falls = dice.chance(0.5F);
    Walk walk;
    for (int row = 0; row < Drawing::kSize; ++row)
      walk.emplace_back(falls ? row : Drawing::kSize - 1 - row, row);
    draw_walk(drawing, walk, manner);
  }
  const int longest = dice.chance(0.2F) ? 24 : 8;
  for (int count = 2 + dice.below(15); count > 0; --count) {
    const cv::Point start = drawing.any_cell();
    if (!drawing.has_link(start) || dice.chance(manner.touching + manner.overlaying / 2))
      draw_walk(drawing, walk_from(drawing, start, 2 + dice.below(longest), manner), manner,
                -manner.overshoot);
  }
  if (width > 0.1F && manner.colour.alpha == 255 && dice.chance(0.16F)) outline_strokes(drawing, first);
  if (width < 0.25F && dice.chance(0.12F)) add_spots_on_strokes(drawing, first);
}

void add_thermometers(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const LineManner manner = manner_of(
      drawing, dice.between(0.13F, 0.52F),
      dice.chance(0.8F) ? drawing.any_colour(0.2F, 0.62F, 0.91F) : drawing.any_colour(0.4F, 0.15F, 0.6F));
  const float bulb = dice.between(std::max(0.5F, manner.width + 0.22F), 0.94F);
  // In black and white print, a thermometer is often an outline.
  const float rim = dice.chance(0.18F) ? dice.between(0.015F, 0.045F) : 0;
  const Colour inside = rim > 0 && dice.chance(0.6F) ? kWhite : manner.colour;
  const Colour outline = drawing.grey(0, 0.55F);
  for (int count = 3 + dice.below(16); count > 0; --count) {
    const cv::Point root = drawing.any_cell();
    if (drawing.has_shape(root) || (drawing.has_link(root) && !dice.chance(manner.touching))) continue;
    LineManner noted = manner;
    if (inside == kWhite) noted.colour = kClueGrey;
    const std::vector<Walk> walks = branches_from(drawing, root, 7, 0.2F, noted);
    if (walks.empty()) continue;
    drawing.note_shape(root, kDiscFlag, bulb, noted.colour);
    for (const auto& [growth, colour] : {std::pair{2 * rim, outline}, {0.0F, inside}}) {
      if (rim == 0 && colour != inside) continue;
      LineManner layer = manner;
      layer.width += growth;
      layer.colour = colour;
      for (const Walk& walk : walks) drawing.marks.emplace_back(stroke_along(walk, layer, 0));
      drawing.marks.emplace_back(mark::Disc{Drawing::spot(Drawing::middle(root)), bulb + growth, colour});
    }
  }
}

void add_arrows(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  LineManner manner =
      manner_of(drawing, dice.scale_between(0.018F, 0.14F), drawing.any_colour(0.18F, 0, 0.82F));
  manner.overshoot = dice.between(-0.3F, 0.3F);
  manner.offset = {};
  const float diameter = dice.between(dice.chance(0.2F) ? 0.5F : 0.66F, 0.94F);
  const float rim = std::min(0.1F, manner.width * dice.between(0.5F, 1.3F));
  const Colour rim_colour = dice.chance(0.75F) ? manner.colour : drawing.grey(0.2F, 0.84F);
  const int longest = dice.chance(0.15F) ? 12 : 5;
  const bool starts_within = dice.chance(0.12F);
  const Colour fill = dice.chance(0.4F)   ? kTransparent
                      : dice.chance(0.8F) ? kWhite
                                          : drawing.any_colour(0.3F, 0.85F, 0.96F);
  const float pill_chance = dice.chance(0.35F) ? 0.6F : 0;
  Marks circles;
  for (int count = 4 + dice.below(18); count > 0; --count) {
    const cv::Point root = drawing.any_cell();
    const int pill_way = dice.below(kBorderWays);
    const int extra = dice.chance(pill_chance) ? 1 + static_cast<int>(dice.chance(0.15F)) : 0;
    Walk head = {root};
    while (std::ssize(head) <= extra) head.push_back(head.back() + kWays[pill_way]);
    if (!Drawing::contains(head.back()) || std::ranges::any_of(head, [&](cv::Point cell) {
          return (extra > 0 ? drawing.has_shape(cell) : !has_room_for_ring(drawing, cell)) ||
                 (drawing.has_link(cell) && (extra > 0 || !dice.chance(manner.touching)));
        }))
      continue;
    // No shaft may run inside its pill.
    for (int i = 0; i < extra; ++i) drawing.at(head[i]).flags[kLinkFlags + pill_way] = true;
    const cv::Point start = head[dice.below(head.size())];
    const std::vector<Walk> walks = branches_from(drawing, start, longest, 0.35F, manner);
    for (int i = 0; i < extra; ++i) drawing.at(head[i]).flags[kLinkFlags + pill_way] = false;
    for (const Walk& walk : walks) {
      mark::Stroke shaft = stroke_along(walk, manner, walk[0] == start && !starts_within ? diameter / 2 : 0);
      shaft.has_arrowhead = true;
      drawing.marks.emplace_back(std::move(shaft));
      drawing.at(walk.back()).flags[kArrowheadFlags + Drawing::way_of(walk.back() - walk[walk.size() - 2])] =
          true;
    }
    if (walks.empty()) continue;
    for (int i = 0; i < extra; ++i) drawing.at(head[i]).flags[kPillFlags + pill_way] = true;
    for (const cv::Point cell : head) drawing.note_shape(cell, kRingFlag, diameter, manner.colour);
    const Spot centre = Drawing::spot((Drawing::middle(root) + Drawing::middle(head.back())) / 2);
    circles.emplace_back(mark::Box{centre, diameter + static_cast<float>(extra), diameter, fill, rim_colour,
                                   rim, 90.0F * static_cast<float>(pill_way), true});
  }
  drawing.marks.insert(drawing.marks.end(), circles.begin(), circles.end());
}

void add_capped_lines(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  LineManner manner =
      manner_of(drawing, dice.scale_between(0.015F, 0.16F), drawing.any_colour(0.35F, 0.2F, 0.82F));
  manner.overshoot = 0;
  const bool has_diamonds = dice.chance(0.3F);
  const float width = has_diamonds ? dice.between(0.48F, 0.68F) : dice.between(0.65F, 0.9F);
  const float rim = std::min(0.07F, manner.width * dice.between(0.6F, 1.3F));
  const Colour fill = dice.chance(0.7F) ? kWhite : drawing.any_colour(0.2F, 0.9F, 0.97F);
  Walk ends;
  for (int count = 2 + dice.below(8); count > 0; --count) {
    const cv::Point start =
        !ends.empty() && dice.chance(0.4F) ? ends[dice.below(ends.size())] : drawing.any_cell();
    const Walk walk = walk_from(drawing, start, 3 + dice.below(6), manner);
    if (walk.size() < 3 || std::ranges::any_of(Walk{start, walk.back()}, [&](cv::Point cell) {
          return has_diamonds ? drawing.has_shape(cell) : !has_room_for_ring(drawing, cell);
        }))
      continue;
    draw_walk(drawing, walk, manner);
    ends.insert(ends.end(), {start, walk.back()});
  }
  for (const cv::Point cell : ends) {
    drawing.note_shape(cell, has_diamonds ? kDiamondFlag : kRingFlag, width, manner.colour);
    drawing.marks.emplace_back(mark::Box{Drawing::spot(Drawing::middle(cell)), width, width, fill,
                                         manner.colour, rim, 45, !has_diamonds});
  }
}

void add_diagonals(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  if (drawing.at({-1, -1}).flags[kLinkFlags + kBorderWays] ||
      drawing.at({Drawing::kSize, -1}).flags[kLinkFlags + kBorderWays + 1])
    return;
  const float width = dice.scale_between(0.012F, 0.11F);
  const Colour colour = drawing.any_colour(0.45F, 0, width < 0.025F ? 0.75F : 0.86F);
  const int dashes = dice.chance(0.3F) ? 30 + dice.below(60) : 1;
  const int left_out = dice.below(5);
  for (int index = 0; index < 2; ++index) {
    if (index == left_out) continue;
    const cv::Point step = kWays[kBorderWays + index];
    const cv::Point first(index == 0 ? -1 : Drawing::kSize, -1);
    for (int i = 0; i <= Drawing::kSize; ++i)
      drawing.note_link(first + step * i, first + step * (i + 1), width, colour);
    const auto at = [&](float dash) {
      return Drawing::spot(Drawing::middle(first) +
                           cv::Point2f(step) * (0.5F + dash * Drawing::kSize / static_cast<float>(dashes)));
    };
    for (int dash = 0; dash < dashes; ++dash) {
      const auto start = static_cast<float>(dash);
      drawing.marks.emplace_back(
          mark::Stroke{{at(start), at(start + (dashes > 1 ? 0.5F : 1))}, colour, width});
    }
  }
}

}  // namespace lens::training
