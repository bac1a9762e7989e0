#include "vision/track/paper_model.hpp"

#include "vision/statistics.hpp"

namespace lens {
namespace {

// Around the middle of the cell, mostly clear of both digit and lines.
const std::array<cv::Point2f, 9> kSpots = {{{0.2F, 0.2F},
                                            {0.5F, 0.16F},
                                            {0.8F, 0.2F},
                                            {0.17F, 0.5F},
                                            {0.5F, 0.5F},
                                            {0.83F, 0.5F},
                                            {0.2F, 0.8F},
                                            {0.5F, 0.84F},
                                            {0.8F, 0.8F}}};
using Samples = std::array<cv::Vec3f, kSpots.size()>;

// From dark to bright.
Samples sample_cell(const cv::Mat& bgr, const Quad& quad) {
  Samples samples;
  for (std::size_t i = 0; i < kSpots.size(); ++i) {
    const cv::Point2f top = quad[0] + (quad[1] - quad[0]) * kSpots[i].x;
    const cv::Point2f bottom = quad[3] + (quad[2] - quad[3]) * kSpots[i].x;
    const cv::Point at = top + (bottom - top) * kSpots[i].y;
    for (const cv::Point step : {cv::Point(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
      samples[i] += cv::Vec3f(bgr.at<cv::Vec3b>(std::clamp(at.y + step.y, 0, bgr.rows - 1),
                                                std::clamp(at.x + step.x, 0, bgr.cols - 1))) /
                    4;
    }
  }
  std::ranges::sort(samples, {}, brightness);
  return samples;
}

cv::Vec3f typical(const Samples& samples) {
  return (samples[3] + samples[4] + samples[5]) / 3;
}

// A cell whose lines are hidden from the start borrows the paper of the nearest one that is in plain view.
std::vector<CellPaper> first_impression(const std::vector<Samples>& samples, const FittedMesh& grid) {
  const int size = grid.mesh.size();
  std::vector<CellPaper> cells;
  for (int cell = 0; cell < size * size; ++cell) {
    int source = cell;
    int nearest = grid.sides_seen_around(cell) >= 3 ? 0 : 2 * size;
    for (int other = 0; other < size * size && nearest > 0; ++other) {
      const int distance = std::abs(other % size - cell % size) + std::abs(other / size - cell / size);
      if (distance >= nearest || grid.sides_seen_around(other) < 4) continue;
      nearest = distance;
      source = other;
    }
    cells.push_back({typical(samples[source])});
  }
  return cells;
}

}  // namespace

float tint_distance(const cv::Vec3f& colour, const cv::Vec3f& paper) {
  const float light = (brightness(colour) + 1) / (brightness(paper) + 1);
  return static_cast<float>(cv::norm(colour - paper * light)) / (brightness(paper) + 60);
}

void PaperModel::update(const cv::Mat& bgr, const FittedMesh& grid, const std::vector<bool>& is_clear,
                        const PaperOptions& options) {
  const int count = grid.mesh.size() * grid.mesh.size();
  std::vector<Samples> samples;
  samples.reserve(count);
  for (int cell = 0; cell < count; ++cell) samples.push_back(sample_cell(bgr, grid.mesh.cell_quad(cell)));
  const bool is_first = cells_.empty();
  if (is_first) cells_ = first_impression(samples, grid);

  // Exposure and white balance change every cell alike, covered or not.
  cv::Vec3f gain;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<float> gains;
    for (int cell = 0; cell < count; ++cell) {
      if (grid.sides_seen_around(cell) < 2) continue;
      gains.push_back((typical(samples[cell])[channel] + 4) / (cells_[cell].colour[channel] + 4));
    }
    gain[channel] = gains.empty() ? 1 : median(gains);
  }

  for (int cell = 0; cell < count; ++cell) {
    CellPaper& paper = cells_[cell];
    paper.colour = paper.colour.mul(gain);
    const int sides = grid.sides_seen_around(cell);
    const cv::Vec3f seen = typical(samples[cell]);
    const auto is_foreign = [&](const cv::Vec3f& sample) {
      return tint_distance(sample, paper.colour) > options.same_tint ||
             brightness(sample) < options.darkest_shadow * brightness(paper.colour);
    };
    const auto foreign = static_cast<int>(std::ranges::count_if(samples[cell], is_foreign));
    if (is_first && !is_clear.empty() && is_clear[cell]) paper.printed_spots = foreign;
    paper.intruded = foreign >= paper.printed_spots + (sides == 4 || paper.printed_spots > 0 ? 2 : 1);
    if (!is_foreign(seen)) {
      paper.colour += (seen - paper.colour) * (sides >= 3 ? options.framed_rate : options.unframed_rate);
    } else if (sides == 4 && tint_distance(samples[cell][1], samples[cell][7]) < options.same_tint) {
      paper.colour = seen;  // evenly recoloured inside its lines: a highlight in an app, or a coloured light
    }
  }
}

}  // namespace lens
