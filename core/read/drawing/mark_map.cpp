#include "read/drawing/mark_map.hpp"

#include "embedded/marks_model.hpp"
#include "read/drawing/measured_looks.hpp"
#include "read/drawing/step_fit.hpp"
#include "vision/cells/flat_page.hpp"

namespace lens {
namespace {

constexpr int kBlindRing = 1;  // places at the map's edge, which see too little

ModelSpec marks_spec(int size) {
  const int side = size + 2 * (kMapMargin + kBlindRing);
  return {.name = "marks",
          .input = "ink",
          .side_px = flat_side_px(size),
          .outputs = {{"flags", kMarkFlagCount, side},
                      {"signs", kBorderWays * int{kSignCount}, side},
                      {"looks", kLookCount * kValuesPerLook, side}},
          .channels = 3};
}

}  // namespace

MarkLook MarkScores::look(int index) const {
  const auto level = [&](int channel) { return 255 * std::clamp(looks(index, 1 + channel), 0.0F, 1.0F); };
  return {std::exp(std::clamp(looks(index, 0), -5.0F, 0.0F)), {level(0), level(1), level(2)}};
}

std::vector<cv::Point> MarkMap::all_cells() const {
  std::vector<cv::Point> cells;
  for (int y = -kMapMargin; y < size_ + kMapMargin; ++y) {
    for (int x = -kMapMargin; x < size_ + kMapMargin; ++x) cells.emplace_back(x, y);
  }
  return cells;
}

std::vector<cv::Point> MarkMap::inner_cells() const {
  std::vector<cv::Point> cells = all_cells();
  std::erase_if(cells, [&](cv::Point cell) { return !is_inside(cell); });
  return cells;
}

void MarkMap::clear_all_but(const Shape& shape) {
  const auto is_cell = [&](cv::Point cell) { return shape.cell_at({cell.y, cell.x}).has_value(); };
  const MarkScores bare;
  for (const cv::Point cell : all_cells()) {
    MarkScores& scores = at(cell);
    if (!is_cell(cell)) scores.flags = bare.flags;
    for (int way = 0; way < kLinkWays; ++way) {
      if (is_cell(cell) && is_cell(cell + kWays[way])) continue;
      for (const int run : {kLinkFlags, kSecondLinkFlags}) scores.flags[run + way] = bare.flags[run + way];
      if (way < kBorderWays) scores.signs(way, kNoSign) = std::ranges::max(scores.signs.val) - bare.flags[0];
    }
  }
}

void MarkMap::blend(const MarkMap& other, float share) {
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    MarkScores& own = cells_[i];
    own.flags += (other.cells_[i].flags - own.flags) * share;
    own.signs += (other.cells_[i].signs - own.signs) * share;
    own.looks += (other.cells_[i].looks - own.looks) * share;
    own.ground += (other.cells_[i].ground - own.ground) * share;
    for (int way = 0; way < kBorderWays; ++way)
      own.sign_colours[way] += (other.cells_[i].sign_colours[way] - own.sign_colours[way]) * share;
  }
}

std::vector<Cell> blotted_cells(const MarkMap& map) {
  constexpr float kLightestBlot = 85;  // in levels
  std::vector<Cell> cells;
  for (const cv::Point cell : map.inner_cells()) {
    bool is_blot = map.flag(cell, kDiscFlag) > 0 &&
                   std::ranges::max(map.at(cell).look(kShapeLook).colour.val) < kLightestBlot;
    for (int way = 0; way < kLinkWays; ++way)
      is_blot &=
          std::max(map.flag(cell, kLinkFlags + way), map.flag(cell - kWays[way], kLinkFlags + way)) < 0;
    if (is_blot) cells.push_back(map.index_of(cell));
  }
  return cells;
}

MarkMap MarksNetwork::read(const cv::Mat& flat, int size) {
  std::shared_ptr<OnnxModel>& model = models_[size];
  if (!model) model = std::make_shared<OnnxModel>(embedded::marks_model(), marks_spec(size));
  for (int channel = 0; channel < 3; ++channel) {
    cv::Mat plane;
    cv::extractChannel(flat, plane, channel);
    plane.convertTo(model->input(0, channel), CV_32F, -1.0 / 128, kFlatPaperLevel / 128.0);
  }
  model->run();
  MarkMap map(size);
  for (const cv::Point cell : map.all_cells()) {
    const cv::Point place = cell + cv::Point(1, 1) * (kMapMargin + kBlindRing);
    const auto take = [&](std::string_view name, float* values) {
      const cv::Mat& planes = model->output(name);
      for (int plane = 0; plane < planes.size[1]; ++plane)
        values[plane] = planes.ptr<float>(0, plane, place.y)[place.x];
    };
    MarkScores& scores = map.at(cell);
    take("flags", scores.flags.val);
    take("signs", scores.signs.val);
    take("looks", scores.looks.val);
    for (int flag = 0; flag < kMarkFlagCount; ++flag)
      scores.flags[flag] = calibration_.flags[group_of_flag(flag)](scores.flags[flag]);
    for (float& logit : scores.signs.val) logit = calibration_.signs(logit);
  }
  measure_looks(flat, map);
  fit_steps_to_ink(flat, map);
  return map;
}

}  // namespace lens
