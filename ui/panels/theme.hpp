#pragma once

#include "ui/gl/imgui_versions.hpp"
#include "ui/gl/packed_colour.hpp"
#include "ui/model/status_line.hpp"

namespace lens::ui {

namespace colours {
constexpr ImU32 kStage = IM_COL32(9, 11, 15, 255);
constexpr ImU32 kSurface = IM_COL32(22, 25, 32, 255);
constexpr ImU32 kRaised = IM_COL32(36, 41, 52, 255);
constexpr ImU32 kHovered = IM_COL32(48, 55, 69, 255);
constexpr ImU32 kFloating = IM_COL32(22, 25, 32, 232);
constexpr ImU32 kText = IM_COL32(232, 236, 242, 255);
constexpr ImU32 kSoftText = IM_COL32(196, 203, 215, 255);
constexpr ImU32 kMuted = IM_COL32(150, 159, 175, 255);
constexpr ImU32 kAccent = IM_COL32(106, 168, 255, 255);
constexpr ImU32 kAccentSurface = IM_COL32(33, 54, 88, 255);
constexpr ImU32 kGood = IM_COL32(74, 214, 143, 255);
constexpr ImU32 kWarning = IM_COL32(255, 196, 84, 255);
constexpr ImU32 kBad = IM_COL32(255, 96, 96, 255);

ImU32 of(Mood mood);
}  // namespace colours

// Font Awesome.
namespace icons {
constexpr const char* kCamera = "\uF03D";
constexpr const char* kSnapshot = "\uF030";
constexpr const char* kPause = "\uF04C";
constexpr const char* kPlay = "\uF04B";
constexpr const char* kStep = "\uF051";
constexpr const char* kLoop = "\uF01E";
constexpr const char* kRecord = "\uF111";
constexpr const char* kOverlays = "\uF1DE";
constexpr const char* kMirror = "\uF0EC";
constexpr const char* kBell = "\uF0F3";
constexpr const char* kBoard = "\uF00A";
constexpr const char* kHelp = "\uF128";
constexpr const char* kUndo = "\uF0E2";
constexpr const char* kMore = "\uF107";
constexpr const char* kShare = "\uF045";
constexpr const char* kCandidates = "\uF040";
constexpr const char* kRedo = "\uF01E";
constexpr const char* kLibrary = "\uF02D";
constexpr const char* kPlayOnBoard = "\uF11C";
constexpr const char* kErase = "\uF12D";
constexpr const char* kBack = "\uF053";
constexpr const char* kOn = "\uF054";
constexpr const char* kZoomIn = "\uF00E";
constexpr const char* kZoomOut = "\uF010";
constexpr const char* kTimer = "\uF017";
inline constexpr std::array kModes = {"\uF06E", "\uF00C", "\uF0EB"};  // by Mode

inline constexpr std::array kAll = {
    kCamera, kSnapshot, kPause, kPlay,   kStep,    kLoop,  kRecord,     kOverlays, kMirror,
    kBell,   kBoard,    kHelp,  kUndo,   kMore,    kShare, kCandidates, kLibrary,  kPlayOnBoard,
    kErase,  kBack,     kOn,    kZoomIn, kZoomOut, kTimer, kModes[0],   kModes[1], kModes[2]};
}  // namespace icons

struct Fonts {
  ImFont* body = nullptr;
  ImFont* strong = nullptr;
  ImFont* pad = nullptr;  // only digits and a few letters
};

// Sets Dear ImGui's style and rebuilds its font atlas. `content_scale` is the screen's; `framebuffer_scale`
// is the part of it that the window system already applies, which is all on Wayland and none on X11.
Fonts apply_theme(float content_scale, float framebuffer_scale);

// A length designed for a plain screen, in Dear ImGui's units on this one.
float dp(float length);

}  // namespace lens::ui
