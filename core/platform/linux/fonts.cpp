#include <fontconfig/fontconfig.h>

#include <memory>

#include "platform/desktop.hpp"

namespace lens {

std::optional<FontFile> font_with(char32_t character) {
  const std::shared_ptr<FcCharSet> characters(FcCharSetCreate(), FcCharSetDestroy);
  FcCharSetAddChar(characters.get(), character);
  const std::shared_ptr<FcPattern> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true:color=false")), FcPatternDestroy);
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  FcPattern* match = FcFontMatch(nullptr, wanted.get(), &result);
  if (match == nullptr) return std::nullopt;
  const std::shared_ptr<FcPattern> owner(match, FcPatternDestroy);
  FcChar8* path = nullptr;
  FcCharSet* has = nullptr;
  int index = 0;
  FcPatternGetInteger(match, FC_INDEX, 0, &index);
  if (FcPatternGetString(match, FC_FILE, 0, &path) != FcResultMatch ||
      FcPatternGetCharSet(match, FC_CHARSET, 0, &has) != FcResultMatch ||
      FcCharSetHasChar(has, character) == FcFalse)
    return std::nullopt;
  // Dear ImGui reads plain outlines only.
  FcBool is_outline = FcFalse;
  FcChar8* format = nullptr;
  FcPatternGetBool(match, FC_OUTLINE, 0, &is_outline);
  if (is_outline == FcFalse || FcPatternGetString(match, FC_FONTFORMAT, 0, &format) != FcResultMatch)
    return std::nullopt;
  const std::string_view name = reinterpret_cast<const char*>(format);
  if (name != "TrueType" && (name != "CFF" || index > 0xFFFF)) return std::nullopt;
  constexpr int kFaceBits = 0xFFFF;  // the rest name an instance of a variable font
  return FontFile{reinterpret_cast<const char*>(path), index & kFaceBits};
}

}  // namespace lens
