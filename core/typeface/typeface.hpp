#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <opencv2/core.hpp>
#include <string_view>

namespace lens {

enum class FontWeight { kRegular, kBold };

// The bytes of the font that is embedded in the program.
std::string_view built_in_font(FontWeight weight);

// Rasterises UTF-8 text with FreeType. One thread at a time.
class Typeface {
 public:
  explicit Typeface(FontWeight weight);
  // Throws if the file is not a scalable font with the ten digits.
  explicit Typeface(const std::filesystem::path& file);

  // Coverage (8 bits) of one symbol, cropped to its ink.
  cv::Mat symbol(char character, int em_px);

  // Coverage of a line of text, 1.25 em high with the baseline at 1 em.
  cv::Mat line(std::string_view text, int em_px);
  int width(std::string_view text, int em_px);

 private:
  struct Face;
  struct Glyph {
    cv::Mat coverage;
    cv::Point offset;  // of the top left corner from the pen
    int advance = 0;
  };
  static std::u32string characters_of(std::string_view text);
  const Glyph& glyph(char32_t character, int em_px);

  std::shared_ptr<Face> face_;
  std::map<std::pair<char32_t, int>, Glyph> glyphs_;
};

// Blends `colour` into an 8-bit picture by `coverage`, clipped to the picture.
void stamp(cv::Mat& picture, const cv::Mat& coverage, cv::Point top_left, const cv::Scalar& colour,
           float opacity = 1);

}  // namespace lens
