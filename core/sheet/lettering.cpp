#include "sheet/lettering.hpp"

#include <pango/pangocairo.h>

#include <memory>

namespace lens {
namespace {

constexpr double kLayoutEm = 100;  // Pango rounds its lengths, so text is laid out large and then scaled

// Also scales `cairo` to the layout's units.
std::shared_ptr<PangoLayout> text_layout(cairo_t* cairo, const std::string& text, double em, bool is_bold) {
  cairo_scale(cairo, em / kLayoutEm, em / kLayoutEm);
  std::shared_ptr<PangoLayout> layout(pango_cairo_create_layout(cairo), g_object_unref);
  const std::shared_ptr<PangoFontDescription> font(pango_font_description_from_string("Inter, sans-serif"),
                                                   pango_font_description_free);
  pango_font_description_set_absolute_size(font.get(), kLayoutEm * PANGO_SCALE);
  pango_font_description_set_weight(font.get(), is_bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description(layout.get(), font.get());
  const std::shared_ptr<char> valid(g_utf8_make_valid(text.c_str(), -1), g_free);
  pango_layout_set_text(layout.get(), valid.get(), -1);
  return layout;
}

// Without `prints` it only measures.
double set_paragraph(cairo_t* cairo, std::string text, const ParagraphStyle& style, bool prints) {
  for (char& byte : text) byte = static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  cairo_save(cairo);
  const auto layout = text_layout(cairo, text, style.em, style.is_bold);
  pango_layout_set_width(layout.get(), pango_units_from_double(style.width * kLayoutEm / style.em));
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height(layout.get(), -style.most_lines);
  pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_MIDDLE);
  cairo_move_to(cairo, 0, 0);
  if (prints) pango_cairo_show_layout(cairo, layout.get());
  cairo_new_path(cairo);
  cairo_restore(cairo);
  int height = 0;
  pango_layout_get_pixel_size(layout.get(), nullptr, &height);
  return height * style.em / kLayoutEm;
}

}  // namespace

double print_paragraph(cairo_t* cairo, const std::string& text, const ParagraphStyle& style) {
  return set_paragraph(cairo, text, style, true);
}

double paragraph_height(cairo_t* cairo, const std::string& text, const ParagraphStyle& style) {
  return set_paragraph(cairo, text, style, false);
}

void print_centred(cairo_t* cairo, const std::string& text, Spot centre, double em, bool is_bold) {
  if (!(em > 0)) return;
  cairo_save(cairo);
  cairo_translate(cairo, centre.x, centre.y);
  const auto layout = text_layout(cairo, text, em, is_bold);
  pango_layout_set_alignment(layout.get(), PANGO_ALIGN_CENTER);
  PangoRectangle ink{};
  pango_layout_get_pixel_extents(layout.get(), &ink, nullptr);
  cairo_move_to(cairo, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_show_layout(cairo, layout.get());
  cairo_new_path(cairo);
  cairo_restore(cairo);
}

}  // namespace lens
