#include "read/digits/small_print.hpp"

#include "embedded/small_print_model.hpp"
#include "read/network.hpp"

namespace lens {
namespace {

// As in training/small_print.py.
constexpr int kGlyphStridePx = 4;
constexpr int kGlyphMapSide = kCloseCropPx / kGlyphStridePx;
constexpr int kGlyphDigits = 10;
constexpr float kFaintestGlyph = -4;  // the network's own logit

// A digit may show in any of the four places around it, so a peak stands for its neighbours too.
std::vector<Glyph> glyphs_in(const cv::Mat& maps, PrintArea area, LogitScale scale) {
  const auto plane = [&](int digit) {
    return maps.reshape(1, {kGlyphDigits, kGlyphMapSide * kGlyphMapSide})
        .row(digit)
        .reshape(1, kGlyphMapSide);
  };
  cv::Mat open = plane(0).clone();
  for (int digit = 1; digit < kGlyphDigits; ++digit) open = cv::max(open, plane(digit));
  std::vector<Glyph> glyphs;
  while (true) {
    double strength = 0;
    cv::Point peak;
    cv::minMaxLoc(open, nullptr, &strength, nullptr, &peak);
    if (strength < kFaintestGlyph) return glyphs;
    const cv::Rect around = cv::Rect(peak.x - 1, peak.y - 1, 3, 3) & cv::Rect({}, open.size());
    const cv::Point2f share = (cv::Point2f(peak * kGlyphStridePx) + cv::Point2f(0.5F, 0.5F)) / kCloseCropPx;
    Glyph& glyph = glyphs.emplace_back(Glyph{area.centre + (share - cv::Point2f(0.5F, 0.5F)) * area.span});
    for (int digit = 0; digit < kGlyphDigits; ++digit) {
      double best = 0;
      cv::minMaxLoc(plane(digit)(around), nullptr, &best, nullptr, nullptr, open(around) >= -1e6);
      glyph.logits[digit] = scale(static_cast<float>(best));
    }
    open(around) = -1e9;
  }
}

}  // namespace

std::vector<Glyph> SmallPrintNetwork::read(Pyramid& pyramid, const GridMesh& mesh, PrintArea area) {
  if (!model_) {
    model_ = std::make_shared<OnnxModel>(embedded::small_print_model(),
                                         ModelSpec{.name = "small print",
                                                   .input = "ink",
                                                   .side_px = kCloseCropPx,
                                                   .outputs = {{"digits", kGlyphDigits, kGlyphMapSide}}});
  }
  write_ink(cut_small_print(pyramid, mesh, area), model_->input(0));
  model_->run();
  return glyphs_in(model_->output("digits"), area, scale_);
}

std::vector<Spelling> spellings_of(const std::vector<Glyph>& glyphs, float max_cost) {
  constexpr std::size_t kMostSpellings = 24;
  std::vector<Spelling> spellings = {{}};
  for (const Glyph& glyph : glyphs) {
    const float best = std::max(glyph.strength(), 0.0F);
    std::vector<Spelling> longer;
    for (const auto& [digits, cost] : spellings) {
      longer.push_back({digits, cost + best});
      for (int digit = 0; digit < kGlyphDigits; ++digit)
        longer.push_back({digits + std::to_string(digit), cost + best - glyph.logits[digit]});
    }
    std::ranges::stable_sort(longer, {}, &Spelling::cost);
    longer.resize(std::min(longer.size(), kMostSpellings));
    spellings = std::move(longer);
  }
  std::vector<Spelling> different;
  for (const Spelling& each : spellings) {
    if (!each.digits.empty() && std::ranges::count(different, each.digits, &Spelling::digits) == 0)
      different.push_back(each);
  }
  const float least = different.empty() ? 0 : different[0].cost;
  for (Spelling& each : different) each.cost -= least;
  std::erase_if(different, [&](const Spelling& each) { return each.cost > max_cost; });
  return different;
}

}  // namespace lens
