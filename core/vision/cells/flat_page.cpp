#include "vision/cells/flat_page.hpp"

#include <array>

#include "vision/imgproc.hpp"
#include "vision/pyramid.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr float kFlatMarginCells = 1.5F;

cv::Mat warped_flat(const cv::Mat& picture, const GridMesh& mesh) {
  constexpr int kStepPx = kFlatCellPx / 2;  // the mesh is asked this often, and interpolated in between
  const int side = flat_side_px(mesh.size());
  cv::Mat_<cv::Point2f> knots(side / kStepPx + 2, side / kStepPx + 2);
  const cv::Rect2f frame = cv::Rect({}, picture.size() - cv::Size(1, 1));
  for (int y = 0; y < knots.rows; ++y) {
    for (int x = 0; x < knots.cols; ++x) {
      const cv::Point2f at =
          mesh.to_frame(cv::Point2f(cv::Point(x, y)) / 2 - cv::Point2f(kFlatMarginCells, kFlatMarginCells));
      // In this order, a NaN from beyond the horizon becomes a number.
      knots(y, x) = {std::min(2 * frame.width, std::max(-frame.width, at.x)),
                     std::min(2 * frame.height, std::max(-frame.height, at.y))};
    }
  }
  const cv::Rect area = cv::boundingRect(knots.reshape(2, 1)) & cv::Rect({}, picture.size());
  if (area.empty()) return {side, side, CV_8UC3, cv::Scalar::all(0)};
  // Shrinking first keeps thin lines from being stepped over.
  cv::Mat source = picture(area);
  const double scale = 1.3 * kFlatCellPx / mesh.cell_px();
  if (scale < 0.9)
    cv::resize(picture(area), source, cv::Size(cvCeil(area.width * scale), cvCeil(area.height * scale)), 0, 0,
               cv::INTER_AREA);
  for (cv::Point2f& knot : knots) {
    const cv::Point2f within = knot - cv::Point2f(area.tl()) + cv::Point2f(0.5F, 0.5F);
    knot = {within.x * static_cast<float>(source.cols) / static_cast<float>(area.width) - 0.5F,
            within.y * static_cast<float>(source.rows) / static_cast<float>(area.height) - 0.5F};
  }
  cv::Mat_<cv::Point2f> map(side, side);
  for (int y = 0; y < side; ++y) {
    const float down = static_cast<float>(y % kStepPx) / kStepPx;
    const auto at = [&](int column) {
      return knots(y / kStepPx, column) * (1 - down) + knots(y / kStepPx + 1, column) * down;
    };
    for (int first = 0; first < side; first += kStepPx) {
      const cv::Point2f left = at(first / kStepPx);
      const cv::Point2f step = (at(first / kStepPx + 1) - left) / kStepPx;
      for (int x = first; x < std::min(first + kStepPx, side); ++x) map(y, x) = left + step * (x - first);
    }
  }
  cv::Mat flat;
  cv::remap(source, flat, map, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  if (flat.channels() == 1) cv::cvtColor(flat, flat, cv::COLOR_GRAY2BGR);
  return flat;
}

int brightness_of(const cv::Vec3b& pixel) {
  return pixel[0] + pixel[1] + pixel[2];
}

// Some pixels of a cell, its lines among them, from the darkest to the lightest.
std::vector<cv::Vec3b> sorted_samples(const cv::Mat& flat, cv::Point cell) {
  constexpr int kStepPx = 4;
  const cv::Point corner = cell * kFlatCellPx + cv::Point(1, 1) * (3 * kFlatCellPx / 2);
  std::vector<cv::Vec3b> samples;
  for (int y = 0; y < kFlatCellPx; y += kStepPx) {
    for (int x = 0; x < kFlatCellPx; x += kStepPx)
      samples.push_back(flat.at<cv::Vec3b>(corner + cv::Point(x, y)));
  }
  std::ranges::sort(samples, {}, brightness_of);
  return samples;
}

bool has_light_lines(const cv::Mat& flat, int size) {
  std::vector<float> leads;
  for (int cell = 0; cell < size * size; ++cell) {
    const std::vector<cv::Vec3b> samples = sorted_samples(flat, {cell % size, cell / size});
    const auto level = [&](std::size_t tenths) {
      return brightness_of(samples[tenths * samples.size() / 10]);
    };
    leads.push_back(static_cast<float>((level(9) - level(5)) - 2 * (level(5) - level(1))));
  }
  return median(leads) > 0;
}

void invert_lightness(cv::Mat& flat) {
  for (cv::Vec3b& pixel : cv::Mat_<cv::Vec3b>(flat)) {
    const int shift = 255 - 2 * brightness_of(pixel) / 3;
    for (int channel = 0; channel < 3; ++channel)
      pixel[channel] = cv::saturate_cast<uchar>(pixel[channel] + shift);
  }
}

// The highest level of each channel. Among cells of several colours that is nearly white.
cv::Vec3f lightest_in(const cv::Mat_<cv::Vec3b>& colours) {
  cv::Vec3f lightest = cv::Vec3f::all(kDarkOffset);
  for (const cv::Vec3b& colour : colours) {
    for (int channel = 0; channel < 3; ++channel)
      lightest[channel] = std::max<float>(lightest[channel], colour[channel]);
  }
  return lightest;
}

// As a screenshot is: the lightest level comes up in each quarter of the grid.
bool is_evenly_lit(const cv::Mat_<cv::Vec3b>& grounds) {
  constexpr int kSameBrightness = 4;
  const auto brightest = [](const cv::Mat_<cv::Vec3b>& part) {
    return brightness_of(*std::max_element(part.begin(), part.end(), [](const auto& a, const auto& b) {
      return brightness_of(a) < brightness_of(b);
    }));
  };
  const int half = grounds.rows / 2;
  const int far = grounds.rows - half;
  const int best = brightest(grounds);
  return half > 0 &&
         std::ranges::all_of(
             std::array<cv::Point, 4>{{{0, 0}, {far, 0}, {0, far}, {far, far}}}, [&](cv::Point corner) {
               return brightest(grounds(cv::Rect(corner, cv::Size(half, half)))) >= best - kSameBrightness;
             });
}

// The lightest among a cell and its neighbours, so that shading stays. A hue that the light cannot explain is
// ink too.
cv::Vec3f paper_around(const cv::Mat_<cv::Vec3b>& grounds, cv::Point cell, const cv::Vec3f& whole_page) {
  constexpr float kMostCast = 1.2F;  // between two channels
  const cv::Vec3f paper =
      lightest_in(grounds(cv::Rect(cell - cv::Point(1, 1), cv::Size(3, 3)) & cv::Rect({}, grounds.size())));
  const auto [least, most] =
      std::minmax({paper[0] / whole_page[0], paper[1] / whole_page[1], paper[2] / whole_page[2]});
  return most > kMostCast * least ? whole_page * most : paper;
}

void even_out_paper(cv::Mat& flat, int size) {
  cv::Mat_<cv::Vec3b> grounds(size, size);
  for (int cell = 0; cell < size * size; ++cell) {
    const std::vector<cv::Vec3b> samples = sorted_samples(flat, {cell % size, cell / size});
    grounds(cell / size, cell % size) = samples[samples.size() * 5 / 6];
  }
  const cv::Vec3f whole_page = lightest_in(grounds);
  const bool is_even = is_evenly_lit(grounds);
  cv::Mat_<cv::Vec3f> gains(size + 4, size + 4);
  for (int y = 0; y < gains.rows; ++y) {
    for (int x = 0; x < gains.cols; ++x) {
      const cv::Point nearest(std::clamp(x - 2, 0, size - 1), std::clamp(y - 2, 0, size - 1));
      const cv::Vec3f paper = is_even ? whole_page : paper_around(grounds, nearest, whole_page);
      for (int channel = 0; channel < 3; ++channel) gains(y, x)[channel] = kFlatPaperLevel / paper[channel];
    }
  }
  cv::Mat smooth;
  cv::resize(gains, smooth, {}, kFlatCellPx, kFlatCellPx);
  cv::multiply(flat, smooth(cv::Rect({kFlatCellPx / 2, kFlatCellPx / 2}, flat.size())), flat, 1, CV_8U);
}

}  // namespace

FlatPage flatten_page(const cv::Mat& picture, const GridMesh& mesh) {
  FlatPage page{warped_flat(picture, mesh)};
  page.was_dark = has_light_lines(page.pixels, mesh.size());
  if (page.was_dark) invert_lightness(page.pixels);
  cv::cvtColor(page.pixels, page.as_lit, cv::COLOR_BGR2GRAY);
  even_out_paper(page.pixels, mesh.size());
  return page;
}

}  // namespace lens
