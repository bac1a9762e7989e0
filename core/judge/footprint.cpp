#include "judge/footprint.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lens {
namespace {

// Adds shapes to a footprint. Lengths are in cell widths.
class Stamper {
 public:
  Stamper(const Shape& shape, float reach)
      : shape_(shape), side_((shape.extent() + 2) * InkMap::kPatchesPerCell), reach_(reach) {}

  void operator()(const mark::Stroke& stroke) {
    constexpr float kArrowheadRadius = 0.22F;
    for (std::size_t i = 1; i < stroke.spots.size(); ++i)
      add_line(stroke.spots[i - 1], stroke.spots[i], stroke.width / 2);
    if (stroke.has_arrowhead) add_line(stroke.spots.back(), stroke.spots.back(), kArrowheadRadius);
  }
  void operator()(const mark::Disc& disc) { add_line(disc.centre, disc.centre, disc.diameter / 2); }
  void operator()(const mark::Box& box) { add_box(box.centre, box.width, box.height, box.degrees); }
  void operator()(const mark::Shading& shading) {
    for (const Spot middle : middles_of(shape_, shading.cells)) add_box(middle, 1, 1);
  }
  void operator()(const mark::Label& label) {
    constexpr float kLetterWidth = 0.6F;  // in ems
    constexpr float kLetterHeight = 0.75F;
    add_box(label.centre, kLetterWidth * label.height * static_cast<float>(label.text.size()),
            kLetterHeight * label.height);
  }
  void operator()(const mark::Cage& cage) {
    constexpr float kInset = 0.41F;  // from a cell's middle to the outline
    for (const Cell cell : cage.cells) {
      const Spot middle = centre_of(shape_, {cell});
      for (const Place out : {Place{0, 1}, Place{1, 0}, Place{0, -1}, Place{-1, 0}}) {
        const std::optional<Cell> next = shape_.cell_at(shape_.place_of(cell) + out);
        if (next && std::ranges::binary_search(cage.cells, *next)) continue;
        add_box({middle.x + kInset * static_cast<float>(out.column),
                 middle.y + kInset * static_cast<float>(out.row)},
                out.row == 0 ? 0 : 1.1F, out.row == 0 ? 1.1F : 0);
      }
    }
    if (cage.cells.empty()) return;
    const Spot first = centre_of(shape_, {cage.cells[0]});
    add_box({first.x - 0.24F, first.y - 0.3F}, 0.44F, 0.3F);  // where its sum stands
  }

  Footprint footprint;

 private:
  // `distance` is from a spot to the shape, which lies within `radius` of `centre`.
  template <typename Distance>
  void add(Spot centre, float radius, Distance distance) {
    const auto patch_at = [&](float length) {
      return std::clamp(static_cast<int>((length + 1) * InkMap::kPatchesPerCell), 0, side_ - 1);
    };
    radius += reach_;
    for (int y = patch_at(centre.y - radius); y <= patch_at(centre.y + radius); ++y) {
      for (int x = patch_at(centre.x - radius); x <= patch_at(centre.x + radius); ++x) {
        if (distance(InkMap::middle_of(x, y)) <= reach_) footprint.push_back(y * side_ + x);
      }
    }
  }

  void add_line(Spot from, Spot to, float radius) {
    const Spot along{to.x - from.x, to.y - from.y};
    const float length = std::hypot(along.x, along.y);
    add({from.x + along.x / 2, from.y + along.y / 2}, length / 2 + radius, [&](Spot spot) {
      const Spot off{spot.x - from.x, spot.y - from.y};
      const float share =
          std::clamp((off.x * along.x + off.y * along.y) / (length * length + 1e-9F), 0.0F, 1.0F);
      return std::hypot(off.x - share * along.x, off.y - share * along.y) - radius;
    });
  }

  void add_box(Spot centre, float width, float height, float degrees = 0) {
    const float cosine = std::cos(degrees * std::numbers::pi_v<float> / 180);
    const float sine = std::sin(degrees * std::numbers::pi_v<float> / 180);
    add(centre, std::hypot(width, height) / 2, [&](Spot spot) {
      const Spot off{spot.x - centre.x, spot.y - centre.y};
      return std::max(std::abs(off.x * cosine + off.y * sine) - width / 2,
                      std::abs(off.y * cosine - off.x * sine) - height / 2);
    });
  }

  const Shape& shape_;
  int side_;
  float reach_;
};

}  // namespace

Footprint footprint_of(const Mark& mark, const Shape& shape, float reach) {
  Stamper stamper(shape, reach);
  std::visit(stamper, mark);
  return std::move(stamper.footprint);
}

}  // namespace lens
