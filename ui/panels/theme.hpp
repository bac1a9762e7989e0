#pragma once

#include "ui/gl/imgui_versions.hpp"
#include "ui/gl/packed_colour.hpp"
#include "ui/model/status_line.hpp"

namespace lens::ui {

struct Palette {
  ImU32 stage;  // behind the video and the board
  ImU32 surface;
  ImU32 raised;
  ImU32 hovered;
  ImU32 floating;
  ImU32 text;
  ImU32 soft_text;
  ImU32 muted;
  ImU32 accent;
  ImU32 accent_surface;
  ImU32 on_accent;
  ImU32 good;
  ImU32 warning;
  ImU32 bad;
};

// That of the theme which was applied last.
const Palette& palette();
ImU32 colour_of(Mood mood);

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
constexpr const char* kHome = "\uF015";
constexpr const char* kSettings = "\uF013";
constexpr const char* kPicture = "\uF03E";
constexpr const char* kDaily = "\uF073";
constexpr const char* kFolder = "\uF07C";
constexpr const char* kPaste = "\uF0EA";
constexpr const char* kRules = "\uF0CA";
inline constexpr std::array kModes = {"\uF06E", "\uF00C", "\uF0EB", "\uF040"};  // by Mode

inline constexpr std::array kAll = {
    kCamera,   kSnapshot, kPause,    kPlay,    kStep,    kLoop,       kRecord,   kOverlays,
    kBoard,    kHelp,     kUndo,     kMore,    kShare,   kCandidates, kLibrary,  kPlayOnBoard,
    kErase,    kBack,     kOn,       kZoomIn,  kZoomOut, kTimer,      kModes[0], kModes[1],
    kModes[2], kHome,     kSettings, kPicture, kDaily,   kFolder,     kPaste,    kRules};
}  // namespace icons

struct Fonts {
  ImFont* body = nullptr;
  ImFont* strong = nullptr;
  ImFont* pad = nullptr;  // only ASCII
};

// Sets Dear ImGui's style and rebuilds its font atlas. `content_scale` is the screen's; `framebuffer_scale`
// is the part of it that the window system already applies, which is all on Wayland and none on X11.
Fonts apply_theme(float content_scale, float framebuffer_scale, bool is_dark);

// A length designed for a plain screen, in Dear ImGui's units on this one.
float dp(float length);

}  // namespace lens::ui
