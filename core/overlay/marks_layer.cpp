#include "overlay/marks_layer.hpp"

#include "overlay/shown_puzzle.hpp"

namespace lens {
namespace {

constexpr Colour kTracedLine{255, 0, 200};
constexpr Colour kTracedFigure{0, 150, 255};
constexpr Colour kTracedArea{255, 120, 0};
constexpr Colour kTracedDoubt{235, 40, 40};
constexpr Colour kTracedRegion{0, 190, 90};

class MarkTracer {
 public:
  MarkTracer(const Shape& shape, const GridMesh& mesh, DrawList& list)
      : shape_(shape), mesh_(mesh), list_(list) {}

  void operator()(const mark::Stroke& stroke) {
    std::vector<cv::Point2f> points;
    points.reserve(stroke.spots.size());
    for (const Spot spot : stroke.spots) points.push_back(point_of(spot));
    trace(points, kTracedLine, false);
    if (stroke.has_arrowhead)
      list_.shapes.emplace_back(Dot{mesh_.to_frame(points.back()), 0.1F * mesh_.cell_px(), kTracedLine});
  }

  void operator()(const mark::Disc& disc) { ring(disc.centre, disc.diameter, kTracedFigure); }

  void ring(Spot centre, float diameter, Colour colour) {
    constexpr int kSegments = 16;
    std::vector<cv::Point2f> points;
    for (int i = 0; i < kSegments; ++i) {
      const double angle = 2 * CV_PI * i / kSegments;
      points.push_back(point_of(centre) +
                       cv::Point2f(cv::Point2d(std::cos(angle), std::sin(angle))) * diameter / 2);
    }
    trace(points, colour, true);
  }

  void operator()(const mark::Box& box) {
    std::vector<cv::Point2f> corners(4);
    cv::RotatedRect(point_of(box.centre), cv::Size2f(box.width, box.height), box.degrees)
        .points(corners.data());
    trace(corners, kTracedFigure, true);
  }

  void operator()(const mark::Cage& cage) {
    outline(cage.cells, 0.14F, kTracedArea);
    const Spot first = middle_of(shape_.place_of(cage.cells[0]));
    (*this)(mark::Label{{first.x - 0.2F, first.y - 0.2F}, cage.label});
  }

  void operator()(const mark::Shading& shading) { outline(shading.cells, 0.24F, kTracedFigure); }

  void operator()(const mark::Label& label) {
    std::string text = label.text;
    std::ranges::replace_if(
        text, [](char letter) { return letter < ' ' || letter > '~'; }, '*');
    list_.shapes.emplace_back(
        Label{text, mesh_.to_frame(point_of(label.centre)), 0.34F * mesh_.cell_px(), kTracedLine});
  }

  // `inset` is in cells.
  void outline(const std::vector<Cell>& cells, float inset, Colour colour) {
    for (const Cell cell : cells) {
      const Place place = shape_.place_of(cell);
      for (const Place step : {Place{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        const std::optional<Cell> next = shape_.cell_at(place + step);
        if (next && std::ranges::binary_search(cells, *next)) continue;
        const cv::Point2f out = cv::Point2f(cv::Point(step.column, step.row)) * (0.5F - inset);
        const cv::Point2f side = point_of(middle_of(place)) + out;
        trace({side + cv::Point2f(out.y, out.x), side - cv::Point2f(out.y, out.x)}, colour, false);
      }
    }
  }

 private:
  static cv::Point2f point_of(Spot spot) { return {spot.x, spot.y}; }

  void trace(std::vector<cv::Point2f> points, Colour colour, bool closed) {
    for (cv::Point2f& point : points) point = mesh_.to_frame(point);
    list_.shapes.emplace_back(
        Polyline{std::move(points), colour, std::max(1.0F, 0.04F * mesh_.cell_px()), closed});
  }

  const Shape& shape_;
  const GridMesh& mesh_;
  DrawList& list_;
};

}  // namespace

void add_marks_layer(const PageReading& reading, const GridMesh& mesh, DrawList& list) {
  const Shape& shape = reading.layout().shape;
  MarkTracer tracer(shape, mesh, list);
  for (const House& house : shape.houses()) {
    if (house.type == House::Type::kRegion) tracer.outline(house.cells, 0, kTracedRegion);
  }
  for (const Mark& mark : marks_as_read(reading)) std::visit(tracer, mark);
}

void add_doubts_layer(const PageReading& reading, const GridMesh& mesh, DrawList& list) {
  constexpr std::size_t kMostRings = 12;  // with more, it is the whole view that is poor
  const Verdict& verdict = reading.verdict;
  const bool is_unsure = verdict.status == Status::kUncertain || verdict.status == Status::kUnsupported;
  if (!is_unsure || verdict.guess || reading.stated || reading.layout().rules.empty()) return;
  const Shape& shape = reading.layout().shape;
  MarkTracer tracer(shape, mesh, list);
  for (const Mark& mark : marks_as_read(reading)) std::visit(tracer, mark);
  if (verdict.doubtful.size() > kMostRings) return;
  for (const Cell cell : verdict.doubtful) tracer.ring(middle_of(shape.place_of(cell)), 1.1F, kTracedDoubt);
}

}  // namespace lens
