// Prints how far the networks' odds can be trusted, and fits the numbers for core/read/calibration.cpp.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "benchmarks.hpp"
#include "network_readings.hpp"
#include "puzzle/partition.hpp"
#include "read/drawing/cage_opinions.hpp"
#include "synth/random_photo.hpp"

namespace lens::bench {
namespace {

using test::LabelledReadings;
using Weights = std::vector<double>;

// Such as "98.3% of 412 | 99.8% of 1650 | 2 wrong in 70312 | 0.00412".
std::string trust_in(const LabelledReadings& readings, const Weights& weights) {
  const auto bands = readings.bands(weights);
  const auto share = [](LabelledReadings::Band band) {
    return fmt::format("{:.1f}% of {}", 100.0 * (band.count - band.wrong) / std::max(band.count, 1),
                       band.count);
  };
  return fmt::format("{} | {} | {} wrong in {} | {:.3g}", share(bands[0]), share(bands[1]), bands[2].wrong,
                     bands[2].count, readings.log_loss(weights));
}

void print_heading(std::string_view title) {
  fmt::print("\n| {} | Odds | Right at 90 to 99% | 99 to 99.9% | From 99.9% | Log-loss |\n", title);
}

// The weight of the logit, and that of the constant 1 where the readings have it.
Weights weights_of(LogitScale scale, const LabelledReadings& readings) {
  Weights weights = {1 / scale.temperature, scale.bias};
  weights.resize(readings.feature_count());
  return weights;
}

void print_row(std::string_view name, std::string_view odds, const LabelledReadings& readings,
               LogitScale scale) {
  fmt::print("| {} | {}: temperature {:.2f}, bias {:.2f} | {} |\n", name, odds, scale.temperature, scale.bias,
             trust_in(readings, weights_of(scale, readings)));
}

LogitScale best_scale(const LabelledReadings& readings) {
  // A bias depends on how common a mark is on these pages, so it has to earn its place.
  constexpr double kLossWorthABias = 0.95;  // of the log-loss without one
  const Weights plain = readings.fit(1);
  const Weights biased = readings.fit(readings.feature_count());
  if (readings.log_loss(biased) >= kLossWorthABias * readings.log_loss(plain))
    return {static_cast<float>(1 / plain[0])};
  return {static_cast<float>(1 / biased[0]), static_cast<float>(biased[1])};
}

void report(std::string_view name, const LabelledReadings& readings, LogitScale built_in) {
  if (readings.size() == 0) return;
  print_row(name, "built in", readings, built_in);
  if (built_in != LogitScale()) print_row("", "raw", readings, {});
  print_row("", "best here", readings, best_scale(readings));
}

void report_on_outputs(std::string_view title, const NetworkReadings& readings) {
  constexpr std::array<std::string_view, kFlagGroupCount> kGroupNames = {"Marks: links",
                                                                         "Marks: heavy borders",
                                                                         "Marks: outlines",
                                                                         "Marks: figures",
                                                                         "Marks: shading",
                                                                         "Marks: a sum is there",
                                                                         "Marks: an outside number is there"};
  const Calibration& built_in = embedded_calibration();
  print_heading(title);
  report("Quick: given", readings.quick_given, built_in.quick_content);
  report("Close: given", readings.close_given, built_in.close_content);
  report("Given, as the judge gets it", readings.reader_given, {});
  report("Quick: marks in a cell", readings.quick_marks, {});
  report("Close: cage sum", readings.close_sum, built_in.close_sum);
  report("Close: outline", readings.close_outline, built_in.close_outline);
  for (int group = 0; group < kFlagGroupCount; ++group)
    report(kGroupNames[group], readings.flags[group], built_in.flags[group]);
  report("Marks: border signs", readings.signs, built_in.signs);
  report("Small print: digits", readings.glyphs, built_in.glyphs);
}

void fit_blend(std::string_view name, const LabelledReadings& readings, int feature_count) {
  const Weights weights = readings.fit(feature_count);
  fmt::print("| {} | {:.2f} | {} |\n", name, fmt::join(weights, ", "), trust_in(readings, weights));
}

// Each network's opinions on the cells of killers, as calibrated.
class CageOpinions {
 public:
  explicit CageOpinions(const Calibration& calibration) : calibration_(calibration) {}

  void add(const std::vector<CagedCell>& killer) {
    for (const CagedCell& cell : killer) {
      for (int side = 0; side < kSideCount; ++side)
        sides_.add_flag({close_side(cell, side), marks_side(cell, side), 1}, cell.truth.outlined[side]);
      add_sum(cell);
    }
    for (const auto [a, b] : borders_of(kDigitCount)) {
      if (!killer[a].truth.marks[kCageMark] || !killer[b].truth.marks[kCageMark]) continue;
      const int axis = b == a + 1 ? 0 : 1;
      const float close = close_side(killer[a], kRight + axis) + close_side(killer[b], kLeft + axis);
      const float marks = marks_side(killer[a], kRight + axis) + marks_side(killer[b], kLeft + axis);
      const bool is_wall = killer[a].truth.outlined[kRight + axis];
      walls_.add_flag({close, marks, 1}, is_wall);
      walls_by_marks_.add_flag({marks, 1}, is_wall);
    }
  }

  void fit() const {
    fit_blend("Outline on a side: close, marks, bias", sides_, 3);
    fit_blend("Wall between caged cells: close, marks, bias", walls_, 3);
    fit_blend("The same without the close network: marks, bias", walls_by_marks_, 2);
    fit_blend("A sum is there: close, marks, glyph, bias", presence_, 4);
    fit_blend("Which sum: close, print, wide print", sums_, 3);
  }

 private:
  [[nodiscard]] float close_side(const CagedCell& cell, int side) const {
    return calibration_.close_outline(cell.close.outlined[side]);
  }
  [[nodiscard]] float marks_side(const CagedCell& cell, int side) const {
    return calibration_.flags[kOutlineGroup](cell.marks.flags[kOutlineFlags + side]);
  }
  [[nodiscard]] std::vector<Glyph> calibrated(std::vector<Glyph> glyphs) const {
    for (Glyph& glyph : glyphs)
      std::ranges::transform(glyph.logits, glyph.logits.begin(), calibration_.glyphs);
    return glyphs;
  }

  void add_sum(const CagedCell& cell) {
    constexpr float kWeakestGlyph = -4;  // the logit that stands for none
    constexpr float kMostPrintCost = 8;  // of a sum that the glyphs do not spell
    auto close = cell.close.sums;
    std::ranges::transform(close, close.begin(), calibration_.close_sum);
    const std::array prints = {calibrated(cell.sum), calibrated(cell.wide_sum)};
    float strongest = kWeakestGlyph;
    for (const std::vector<Glyph>& glyphs : prints) {
      if (!glyphs.empty()) strongest = std::max(strongest, glyphs[0].strength());
    }
    presence_.add_flag({*std::max_element(close.begin() + 1, close.end()) - close[0],
                        calibration_.flags[kSumGroup](cell.marks.flags[kSumFlag]), strongest, 1},
                       cell.truth.sum != 0);
    if (cell.truth.sum == 0) return;

    const std::vector<float> narrow = spelled_sum_costs(prints[0], kMostPrintCost);
    const std::vector<float> wide = spelled_sum_costs(prints[1], kMostPrintCost);
    std::vector<float> features;
    for (int sum = 1; sum <= kLargestSum; ++sum)
      features.insert(features.end(), {close[sum], -narrow[sum], -wide[sum]});
    sums_.add(features, cell.truth.sum - 1);
  }

  Calibration calibration_;
  LabelledReadings sides_{2, 3};
  LabelledReadings walls_{2, 3};
  LabelledReadings walls_by_marks_{2, 2};
  LabelledReadings presence_{2, 4};
  LabelledReadings sums_{kLargestSum, 3};
};

void report_on_photos(const std::filesystem::path& data, NetworkExaminer& examiner) {
  // The sets of real photos that nothing was trained on. An app's typed entries would count as givens.
  NetworkReadings readings;
  int grid_count = 0;
  for (const char* set : {"book", "wild", "lowres", "pen", "jigsaw", "field"})
    grid_count += examiner.add_photos(data / "photos" / set, readings);
  report_on_outputs(fmt::format("{} grids in real photos", grid_count), readings);
}

}  // namespace

void measure_calibration(const std::filesystem::path& data, const std::filesystem::path& font_list, int pages,
                         int first_seed) {
  const training::Fonts fonts = synth::read_font_list(font_list);
  NetworkExaminer examiner;
  NetworkReadings readings;
  for (int seed = first_seed; seed < first_seed + pages; ++seed) {
    synth::Dice dice(8'000'000'000ULL + seed);  // far from the training pages' seeds
    const auto make_page = seed % 2 == 0 ? training::make_plain_page : training::make_variant_page;
    examiner.add_page(make_page(fonts, nullptr, dice), dice, readings);
  }
  report_on_outputs(fmt::format("{} synthetic pages", pages), readings);

  print_heading(fmt::format("Blend, on {} pages with cages", readings.killers.size()));
  CageOpinions opinions(embedded_calibration());
  for (const std::vector<CagedCell>& killer : readings.killers) opinions.add(killer);
  opinions.fit();
  fit_blend("Given, from raw logits: quick, close", readings.both_given, 2);
  if (!data.empty()) report_on_photos(data, examiner);
}

}  // namespace lens::bench
