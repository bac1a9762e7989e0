#include "typeface/typeface.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <locale>
#include <stdexcept>

#include "embedded/bold_font.hpp"
#include "embedded/regular_font.hpp"

namespace lens {

struct Typeface::Face {
  Face() {
    if (FT_Init_FreeType(&library) != 0) throw std::runtime_error("cannot start FreeType");
  }
  ~Face() { FT_Done_FreeType(library); }  // frees `face` too
  Face(const Face&) = delete;
  Face& operator=(const Face&) = delete;

  FT_Library library = nullptr;
  FT_Face face = nullptr;
};

std::string_view built_in_font(FontWeight weight) {
  return weight == FontWeight::kBold ? embedded::bold_font() : embedded::regular_font();
}

Typeface::Typeface(FontWeight weight) : face_(std::make_shared<Face>()) {
  const std::string_view bytes = built_in_font(weight);
  if (FT_New_Memory_Face(face_->library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0,
                         &face_->face) != 0) {
    throw std::runtime_error("the built-in font is damaged");
  }
}

Typeface::Typeface(const std::filesystem::path& file) : face_(std::make_shared<Face>()) {
  if (FT_New_Face(face_->library, file.c_str(), 0, &face_->face) != 0 || !FT_IS_SCALABLE(face_->face)) {
    throw std::runtime_error(file.string() + " is not a scalable font");
  }
  for (char digit = '0'; digit <= '9'; ++digit) {
    if (FT_Get_Char_Index(face_->face, digit) == 0) throw std::runtime_error(file.string() + " lacks digits");
  }
}

// As far as the text is sound UTF-8.
std::u32string Typeface::characters_of(std::string_view text) {
  const std::u8string bytes(text.begin(), text.end());
  std::u32string characters(bytes.size(), 0);
  std::mbstate_t state{};
  const char8_t* read = nullptr;
  char32_t* written = characters.data();
  std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic())
      .in(state, bytes.data(), bytes.data() + bytes.size(), read, written, written + characters.size(),
          written);
  characters.resize(written - characters.data());
  return characters;
}

const Typeface::Glyph& Typeface::glyph(char32_t character, int em_px) {
  const auto [found, is_new] = glyphs_.try_emplace({character, em_px});
  Glyph& entry = found->second;
  FT_Face face = face_->face;
  if (is_new && FT_Set_Pixel_Sizes(face, 0, em_px) == 0 &&
      FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0) {
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    if (bitmap.buffer != nullptr) {
      const cv::Size size(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows));
      entry.coverage = cv::Mat(size, CV_8U, bitmap.buffer, bitmap.pitch).clone();
    }
    entry.offset = {face->glyph->bitmap_left, -face->glyph->bitmap_top};
    entry.advance = static_cast<int>((face->glyph->advance.x + 32) / 64);
  }
  return entry;
}

cv::Mat Typeface::symbol(char character, int em_px) {
  return glyph(static_cast<unsigned char>(character), em_px).coverage;
}

int Typeface::width(std::string_view text, int em_px) {
  int total = 2;
  for (const char32_t character : characters_of(text)) total += glyph(character, em_px).advance;
  return total;
}

cv::Mat Typeface::line(std::string_view text, int em_px) {
  cv::Mat coverage = cv::Mat::zeros(em_px * 5 / 4 + 1, width(text, em_px), CV_8U);
  cv::Point pen(1, em_px);
  for (const char32_t character : characters_of(text)) {
    const Glyph& next = glyph(character, em_px);
    stamp(coverage, next.coverage, pen + next.offset, 255);
    pen.x += next.advance;
  }
  return coverage;
}

void stamp(cv::Mat& picture, const cv::Mat& coverage, cv::Point top_left, const cv::Scalar& colour,
           float opacity) {
  const cv::Rect area = cv::Rect(top_left, coverage.size()) & cv::Rect({}, picture.size());
  const int channels = picture.channels();
  for (int y = area.y; y < area.br().y; ++y) {
    const auto* source = coverage.ptr<uchar>(y - top_left.y, area.x - top_left.x);
    auto* pixel = picture.ptr<uchar>(y, area.x);
    for (int x = 0; x < area.width; ++x, pixel += channels) {
      if (source[x] == 0) continue;
      const double alpha = source[x] * opacity / 255.0;
      for (int c = 0; c < channels; ++c) {
        pixel[c] = cv::saturate_cast<uchar>(pixel[c] + alpha * (colour[c] - pixel[c]));
      }
    }
  }
}

}  // namespace lens
