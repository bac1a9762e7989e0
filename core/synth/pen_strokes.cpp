#include "synth/pen_strokes.hpp"

#include <map>
#include <sstream>

#include "vision/imgproc.hpp"

namespace lens::synth {
namespace {

// The ways to write each symbol, the school form first. Pairs of numbers are x (0..60) and y (0..100) of
// points that the pen curves through; at a bar it lifts, or turns sharply.
const std::map<char, std::vector<const char*>> kForms = {
    {'0', {"30 0 5 25 5 75 30 100 55 75 55 25 28 0", "38 2 12 15 2 65 22 100 52 72 55 20 25 6"}},
    {'1',
     {"30 0 30 100", "40 0 32 50 22 100", "12 25 38 0|38 0 38 100", "0 55 24 32 46 0|46 0 42 100",
      "0 72 22 40 38 0|38 0 44 50 50 100", "14 20 32 0|32 0 30 100|6 100 56 98",
      "30 0 30 100|10 2 50 0|8 100 52 100", "24 12 36 0|36 0 30 100", "0 42 26 26 48 0|48 0 40 50 36 100",
      "4 36 40 0|40 0 34 100|10 100 60 100"}},
    {'2',
     {"5 25 15 5 35 0 52 20 40 55 0 100|0 100 60 100", "5 20 25 0 48 18 43 60 20 98 3 93 10 76 35 85 62 100",
      "5 6 30 0 50 4|50 4 5 100|5 100 62 94", "8 28 12 6 38 2 48 26 28 66 0 100|0 100 20 90 40 100 62 90",
      "10 10 32 0 44 20 28 60 4 92 22 98 66 90", "20 34 6 22 22 2 48 10 44 50 16 92 0 94 14 82 62 96",
      "8 14 30 0 50 22 40 62 10 92|10 92 30 80 60 98"}},
    {'3',
     {"6 14 28 0 50 16 42 38 22 47|22 47 48 54 56 78 32 100 2 88",
      "6 2 52 0|52 0 22 42|22 42 50 50 54 80 28 100 2 90", "12 8 34 0 46 18 24 44|24 44 50 56 46 84 8 100",
      "4 10 34 0 50 18 30 46 16 48 34 44 58 68 36 98 6 94", "14 4 40 2 44 22 26 44 46 62 42 88 10 100"}},
    {'4',
     {"44 0 0 68|0 68 62 68|44 0 44 100", "10 0 4 55|4 55 60 52|46 4 44 100",
      "28 0 2 64|2 64 62 62|42 36 40 100", "8 4 4 38 18 54 48 42|50 0 46 100",
      "34 0 16 36 2 64 26 68 64 58|44 40 36 100", "12 0 6 46|6 46 50 46|52 0 48 100",
      "40 0 0 72|0 72 60 70|38 50 38 100", "36 100 42 0|42 0 18 30 0 62 64 58"}},
    {'5',
     {"52 0 12 0|12 0 8 44|8 44 34 38 54 62 42 94 2 90", "14 6 10 42|10 42 40 44 52 72 30 100 4 88|14 8 64 0",
      "56 0 22 6 12 30 40 50 50 78 28 100 2 90", "16 0 12 48|12 48 38 52 44 80 6 100|24 12 66 2",
      "60 0 14 10|14 10 12 40 44 54 46 86 22 100 6 84", "14 0 6 46 30 38 54 56 46 92 14 98 6 82|14 2 52 2"}},
    {'6',
     {"48 4 24 10 5 50 10 90 34 100 54 76 36 52 6 66", "40 0 14 36 4 76 22 100 50 86 50 58 28 60 16 98",
      "30 0 10 40 8 84 30 100 54 80 42 60 10 72", "56 6 36 0 10 34 4 78 26 100 48 82 34 64 2 84",
      "44 0 16 44 10 86 30 100 48 80 36 68 22 86"}},
    {'7',
     {"2 0 58 0|58 0 22 100", "2 2 54 0|54 0 26 100|12 54 64 50", "4 22 4 2|4 2 56 0|56 0 38 50 30 100",
      "0 10 14 0 32 8 54 0|54 0 34 52 22 100|8 56 62 48", "2 6 32 0 50 8 44 50 36 100",
      "6 6 46 0|46 0 40 50 34 100|10 58 68 46", "4 20 6 0|6 0 54 2|54 2 26 100|16 52 60 52",
      "4 4 44 0 46 20 28 100|28 100 22 66 16 56 66 50"}},
    {'8',
     {"50 14 30 0 8 18 28 46 52 74 30 100 6 78 30 46 52 12",
      "30 0 10 20 30 44 50 20 30 0|30 44 4 72 30 100 56 72 30 44",
      "44 6 22 0 10 22 38 56 44 88 20 100 8 78 32 44 62 6",
      "30 46 8 24 26 0 52 12 32 48 8 82 28 100 50 78 30 46",
      "14 4 10 24 36 54 46 84 26 100 10 80 34 42 50 10 16 4"}},
    {'9',
     {"52 12 30 0 6 20 18 46 52 28|53 6 50 100", "52 14 30 0 6 22 22 48 52 26|53 8 54 62 38 98 4 90",
      "48 4 20 4 4 32 24 42 52 10|52 10 38 54 26 100", "50 34 22 48 4 26 28 0 54 20 48 66 18 100",
      "46 10 28 0 10 18 22 38 48 16|48 16 52 60 44 94 20 100 2 82",
      "54 6 26 0 4 24 20 40 52 22|52 14 48 50 50 100"}},
    {'A', {"0 100 32 0|32 0 62 100|10 64 54 62", "2 100 10 30 32 0 52 30 58 100|4 58 58 56"}},
    {'B',
     {"6 0 6 100|6 0 42 6 44 32 10 46|10 46 54 58 50 92 6 100",
      "10 6 6 100|2 12 34 0 50 22 20 48|20 48 58 66 42 96 10 96"}},
    {'C', {"58 14 34 0 6 28 6 74 32 100 60 86", "50 0 18 12 2 60 20 98 62 92"}},
    {'D', {"6 0 6 100|6 0 44 14 60 52 42 88 6 100", "14 8 12 100|0 6 36 4 62 42 44 86 2 100"}},
    {'E', {"56 0 6 0|6 0 6 100|6 100 58 100|6 50 46 48", "8 0 4 80 16 100 60 94|8 4 56 0|6 50 50 46"}},
    {'F', {"58 0 8 0|8 0 8 100|8 48 48 46", "14 0 8 100|4 6 62 0|0 52 50 46"}},
    {'G',
     {"56 12 32 0 4 32 8 82 34 100 58 84 58 56|58 56 32 56",
      "50 2 16 14 2 62 24 92 54 58|28 56 58 54|58 54 56 100"}},
    {'a', {"52 12 26 2 2 50 18 98 50 56|53 6 52 76 66 100"}},
    {'b', {"8 0 6 100|6 66 30 46 54 70 34 100 6 92"}},
    {'c', {"62 14 34 0 4 34 10 84 38 100 66 84"}},
    {'d', {"50 58 26 46 2 74 22 100 50 80|52 0 52 100"}},
    {'e', {"6 52 44 46 58 20 30 0 2 42 18 94 62 88"}},
    {'f', {"54 8 36 0 22 22 22 100|2 44 48 42"}},
    {'g', {"50 10 26 0 4 24 22 48 50 28|52 2 52 70 32 100 4 86"}}};

using Stroke = std::vector<cv::Point2f>;

std::vector<Stroke> strokes_of(const char* form) {
  std::vector<Stroke> strokes;
  std::istringstream all(form);
  for (std::string part; std::getline(all, part, '|');) {
    std::istringstream numbers(part);
    Stroke& stroke = strokes.emplace_back();
    for (cv::Point2f point; numbers >> point.x >> point.y;) stroke.push_back(point);
  }
  return strokes;
}

// A Catmull-Rom spline through the points.
Stroke curve_through(const Stroke& points) {
  constexpr int kSteps = 8;
  const int last = static_cast<int>(points.size()) - 1;
  Stroke curve;
  for (int step = 0; step <= last * kSteps; ++step) {
    const auto point = [&](int offset) { return points[std::clamp(step / kSteps + offset, 0, last)]; };
    const float t = static_cast<float>(step % kSteps) / kSteps;
    const cv::Point2f square = 2 * point(-1) - 5 * point(0) + 4 * point(1) - point(2);
    const cv::Point2f cube = 3 * (point(0) - point(1)) + point(2) - point(-1);
    curve.push_back(point(0) + (point(1) - point(-1) + (square + cube * t) * t) * (t / 2));
  }
  return curve;
}

}  // namespace

cv::Mat write_with_pen(char symbol, float width, float waywardness, Dice& dice) {
  constexpr float kScale = 0.64F;  // pixels per unit of the forms
  constexpr int kSubpixelBits = 3;
  const cv::Point2f origin(36, 22);
  const std::vector<const char*>& forms = kForms.at(symbol);
  const float sloppiness = 4.5F * waywardness;
  std::map<std::pair<float, float>, cv::Point2f> slips;  // strokes that meet still do afterwards
  cv::Mat coverage = cv::Mat::zeros(108, 112, CV_8U);
  for (Stroke& stroke : strokes_of(forms[waywardness > 0 ? dice.below(forms.size()) : 0])) {
    const cv::Point2f lift = dice.normal_point(0.35F * sloppiness);
    for (cv::Point2f& point : stroke) {
      point += slips.try_emplace({point.x, point.y}, dice.normal_point(sloppiness)).first->second + lift;
    }
    const Stroke curve = curve_through(stroke);
    const float first_pressure = 1 - waywardness * dice.between(0, 0.35F);
    const float last_pressure = 1 - waywardness * dice.between(0, 0.5F);
    for (std::size_t i = 1; i < curve.size(); ++i) {
      const float pressure =
          std::lerp(first_pressure, last_pressure, static_cast<float>(i) / static_cast<float>(curve.size()));
      cv::line(coverage, (origin + curve[i - 1] * kScale) * (1 << kSubpixelBits),
               (origin + curve[i] * kScale) * (1 << kSubpixelBits), 255 * pressure,
               std::max(1, cvRound(100 * kScale * width) - 1), cv::LINE_AA, kSubpixelBits);
    }
  }
  return coverage(cv::boundingRect(coverage)).clone();
}

}  // namespace lens::synth
