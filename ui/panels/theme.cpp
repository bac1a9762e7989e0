#include "ui/panels/theme.hpp"

#include "embedded/icon_font.hpp"
#include "typeface/typeface.hpp"
#include "ui/panels/further_fonts.hpp"

namespace lens::ui {
namespace {

constexpr float kBodySize = 17;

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
  static constexpr std::array<ImWchar, 3> kSymbols = {'0', 'i', 0};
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
  set(colours::kText, {ImGuiCol_Text});
  set(colours::kMuted, {ImGuiCol_TextDisabled});
  set(colours::kSurface, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  set(colours::kRaised, {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_Separator});
  set(colours::kHovered, {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered,
                          ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set(colours::kAccentSurface, {ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive});
  set(colours::kAccent,
      {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight});
  return style;
}

}  // namespace

ImU32 colours::of(Mood mood) {
  constexpr std::array kByMood = {kMuted, kAccent, kGood, kWarning, kBad};
  return kByMood[static_cast<std::size_t>(mood)];
}

Fonts apply_theme(float content_scale, float framebuffer_scale) {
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
