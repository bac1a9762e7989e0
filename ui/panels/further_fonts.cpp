#include "ui/panels/further_fonts.hpp"

#include <imgui_internal.h>
#include <map>
#include <set>

#include "media/files.hpp"
#include "platform/desktop.hpp"

namespace lens::ui {
namespace {

struct FurtherFont {
  std::string bytes;
  std::vector<ImWchar> ranges;  // the atlas keeps a pointer to them
  bool is_added = false;
};

struct FurtherFonts {
  std::set<char32_t> asked_for;
  std::vector<char32_t> missing;
  std::map<FontFile, FurtherFont> by_file;
};

FurtherFonts& further_fonts() {
  static FurtherFonts fonts;
  return fonts;
}

void find_fonts_for_missing(FurtherFonts& fonts) {
  for (const char32_t character : std::exchange(fonts.missing, {})) {
    const std::optional<FontFile> file = font_with(character);
    if (!file) continue;
    try {
      if (!fonts.by_file.contains(*file))
        fonts.by_file.emplace(*file, FurtherFont{read_file(file->path), {0}});
    } catch (const std::runtime_error&) {
      continue;  // it shows as a question mark
    }
    std::vector<ImWchar>& ranges = fonts.by_file.at(*file).ranges;
    ranges.insert(ranges.begin(), 2, static_cast<ImWchar>(character));
  }
}

}  // namespace

void need_characters_of(std::string_view text) {
  constexpr unsigned kFirstBeyondLatin = 0x180;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    unsigned character = 0;
    at += std::max(1, ImTextCharFromUtf8(&character, at, end));
    const bool is_there = character == U'\u2026' || (character >= 0xE000 && character < 0xF900);  // the icons
    if (character >= kFirstBeyondLatin && !is_there && character != IM_UNICODE_CODEPOINT_INVALID &&
        further_fonts().asked_for.insert(character).second)
      further_fonts().missing.push_back(character);
  }
}

bool are_characters_missing() {
  return !further_fonts().missing.empty();
}

void add_further_fonts(std::initializer_list<ImFont*> fonts, float size_px) {
  find_fonts_for_missing(further_fonts());
  for (auto& [file, further] : further_fonts().by_file) {
    if (std::exchange(further.is_added, true) && kFontsScaleThemselves) continue;

    for (ImFont* font : fonts) {
      ImFontConfig config;
      config.MergeMode = true;
      config.DstFont = font;
      config.FontNo = file.face;
      config.FontDataOwnedByAtlas = false;
      ImGui::GetIO().Fonts->AddFontFromMemoryTTF(further.bytes.data(), static_cast<int>(further.bytes.size()),
                                                 size_px, &config,
                                                 kFontsScaleThemselves ? nullptr : further.ranges.data());
    }
  }
}

}  // namespace lens::ui
