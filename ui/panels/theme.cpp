#include "ui/panels/theme.hpp"

#include "embedded/icon_font.hpp"
#include "typeface/typeface.hpp"
#include "ui/panels/further_fonts.hpp"

namespace lens::ui {
namespace {

constexpr float kBodySize = 17;

constexpr Palette kDarkPalette = {.stage = IM_COL32(9, 11, 15, 255),
                                  .surface = IM_COL32(22, 25, 32, 255),
                                  .raised = IM_COL32(36, 41, 52, 255),
                                  .hovered = IM_COL32(48, 55, 69, 255),
                                  .floating = IM_COL32(22, 25, 32, 232),
                                  .text = IM_COL32(232, 236, 242, 255),
                                  .soft_text = IM_COL32(196, 203, 215, 255),
                                  .muted = IM_COL32(150, 159, 175, 255),
                                  .accent = IM_COL32(106, 168, 255, 255),
                                  .accent_surface = IM_COL32(33, 54, 88, 255),
                                  .on_accent = IM_COL32(9, 11, 15, 255),
                                  .good = IM_COL32(74, 214, 143, 255),
                                  .warning = IM_COL32(255, 196, 84, 255),
                                  .bad = IM_COL32(255, 96, 96, 255)};
constexpr Palette kLightPalette = {.stage = IM_COL32(226, 229, 235, 255),
                                   .surface = IM_COL32(250, 251, 253, 255),
                                   .raised = IM_COL32(232, 235, 241, 255),
                                   .hovered = IM_COL32(213, 219, 229, 255),
                                   .floating = IM_COL32(255, 255, 255, 242),
                                   .text = IM_COL32(24, 28, 36, 255),
                                   .soft_text = IM_COL32(58, 65, 78, 255),
                                   .muted = IM_COL32(98, 106, 122, 255),
                                   .accent = IM_COL32(26, 96, 208, 255),
                                   .accent_surface = IM_COL32(214, 228, 250, 255),
                                   .on_accent = IM_COL32(255, 255, 255, 255),
                                   .good = IM_COL32(16, 134, 78, 255),
                                   .warning = IM_COL32(164, 98, 0, 255),
                                   .bad = IM_COL32(206, 38, 38, 255)};

const Palette*& palette_in_use() {
  static const Palette* in_use = &kDarkPalette;
  return in_use;
}

ImFont* add_font(std::string_view bytes, float size_px, const ImWchar* ranges, ImFontConfig config = {}) {
  config.FontDataOwnedByAtlas = false;
  // Dear ImGui only reads the bytes, but takes them without const.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
      const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), std::round(size_px), &config, ranges);
}

Fonts load_fonts(float scale) {
  // Latin, Greek and Cyrillic, for the names of files and cameras.
  static constexpr std::array<ImWchar, 7> kTextRanges = {0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};
  static const ImVector<ImWchar> icon_ranges = [] {
    ImFontGlyphRangesBuilder builder;
    for (const char* icon : icons::kAll) builder.AddText(icon);
    ImVector<ImWchar> ranges;
    builder.BuildRanges(&ranges);
    return ranges;
  }();

  Fonts fonts;
  fonts.body = add_font(built_in_font(FontWeight::kRegular), kBodySize * scale, kTextRanges.data());
  ImFontConfig merged;
  merged.MergeMode = true;
  merged.GlyphMinAdvanceX = 16 * scale;
  add_font(embedded::icon_font(), 14 * scale, icon_ranges.Data, merged);
  fonts.strong = add_font(built_in_font(FontWeight::kBold), 19 * scale, kTextRanges.data());
  static constexpr std::array<ImWchar, 3> kSymbols = {' ', '~', 0};
  fonts.pad = add_font(built_in_font(FontWeight::kBold), 28 * scale, kSymbols.data());
  return fonts;
}

ImGuiStyle make_style(float scale) {
  ImGuiStyle style;
  style.WindowPadding = {14, 14};
  style.FramePadding = {11, 7};
  style.ItemSpacing = {8, 8};
  style.ItemInnerSpacing = {9, 6};
  style.WindowBorderSize = 0;
  style.PopupRounding = 10;
  style.FrameRounding = style.GrabRounding = 7;
  style.ScrollbarSize = 9;
  style.ScaleAllSizes(scale);
  const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> roles) {
    for (const ImGuiCol role : roles) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  set(palette().text, {ImGuiCol_Text});
  set(palette().muted, {ImGuiCol_TextDisabled});
  set(palette().surface, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  set(palette().raised, {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_Separator});
  set(palette().hovered, {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered,
                          ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set(palette().accent_surface,
      {ImGuiCol_TextSelectedBg, ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive});
  set(palette().accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                         ImGuiCol_NavHighlight, ImGuiCol_PlotHistogram});
  return style;
}

}  // namespace

const Palette& palette() {
  return *palette_in_use();
}

ImU32 colour_of(Mood mood) {
  const std::array by_mood = {palette().muted, palette().accent, palette().good, palette().warning,
                              palette().bad};
  return by_mood[static_cast<std::size_t>(mood)];
}

Fonts apply_theme(float content_scale, float framebuffer_scale, bool is_dark) {
  palette_in_use() = is_dark ? &kDarkPalette : &kLightPalette;
  ImGui::GetStyle() = make_style(content_scale / framebuffer_scale);
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (kFontsScaleThemselves) {
    font_scale() = content_scale / framebuffer_scale;
    const Fonts fonts =
        atlas.Fonts.empty() ? load_fonts(1) : Fonts{atlas.Fonts[0], atlas.Fonts[1], atlas.Fonts[2]};
    add_further_fonts({fonts.body, fonts.strong}, kBodySize);
    return fonts;
  }
  font_scale() = 1 / framebuffer_scale;
  const bool is_first = atlas.Fonts.empty();
  atlas.Clear();
  const Fonts fonts = load_fonts(content_scale);
  add_further_fonts({fonts.body, fonts.strong}, std::round(kBodySize * content_scale));
  if (!is_first) replace_font_texture();
  return fonts;
}

float dp(float length) {
  return length * added_size(*ImGui::GetIO().Fonts->Fonts[0]) * font_scale() / kBodySize;
}

}  // namespace lens::ui
