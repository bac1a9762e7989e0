#include "runtime/settings_file.hpp"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "media/files.hpp"
#include "media/user_folders.hpp"

namespace lens {
namespace {

constexpr int kSettingsVersion = 1;

constexpr std::pair<const char*, bool Settings::*> kSwitches[] = {
    {"candidates", &Settings::candidates},
    {"mirror", &Settings::mirror},
    {"chime", &Settings::chime},
    {"board", &Settings::board},
    {"fullscreen", &Settings::fullscreen},
    {"library", &Settings::library},
    {"timer", &Settings::timer},
    {"export_digits", &Settings::export_digits},
    {"check_as_you_type", &Settings::check_as_you_type},
    {"clear_marks", &Settings::clear_marks},
    {"shade_seen", &Settings::shade_seen},
    {"count_digits", &Settings::count_digits},
    {"combinations", &Settings::combinations},
    {"fingertip", &Settings::fingertip}};

cv::Size size_at(const nlohmann::json& stored, const char* key, cv::Size fallback) {
  constexpr int kLargestPx = 16384;
  if (!stored.contains(key)) return fallback;
  const auto sides = stored.at(key).get<std::array<double, 2>>();
  if (std::ranges::min(sides) < 0 || std::ranges::max(sides) > kLargestPx) throw std::invalid_argument(key);
  return cv::Size2d(sides[0], sides[1]);
}

// What is missing keeps its default, and what is unknown is passed over.
Settings settings_from(const nlohmann::json& stored) {
  Settings settings;
  if (const std::string mode = stored.value("mode", ""); !mode.empty()) {
    settings.mode = mode_named(mode);
    if (!settings.mode) throw std::invalid_argument("mode");
  }
  settings.camera = stored.value("camera", "");
  settings.camera_name = stored.value("camera_name", "");
  settings.resolution = size_at(stored, "resolution", settings.resolution);
  settings.layers = LayerSet::from_names(stored.value("overlays", std::vector<std::string>{}));
  settings.window = size_at(stored, "window", settings.window);
  settings.recent_files = stored.value("recent_files", settings.recent_files);
  settings.theme = stored.value("theme", settings.theme);
  settings.new_rules = stored.value("new_rules", settings.new_rules);
  settings.new_size = stored.value("new_size", settings.new_size);
  settings.new_difficulty = stored.value("new_difficulty", settings.new_difficulty);
  for (const auto& [key, member] : kSwitches) settings.*member = stored.value(key, settings.*member);
  return settings;
}

std::string settings_text(const Settings& settings) {
  std::vector<std::string_view> overlays;
  for (const LayerInfo& info : kLayers) {
    if (settings.layers.has(info.layer)) overlays.push_back(info.name);
  }
  nlohmann::json stored = {
      {"version", kSettingsVersion},
      {"mode", settings.mode ? kModeNames[static_cast<std::size_t>(*settings.mode)] : ""},
      {"camera", settings.camera},
      {"camera_name", settings.camera_name},
      {"resolution", {settings.resolution.width, settings.resolution.height}},
      {"overlays", overlays},
      {"theme", settings.theme},
      {"new_rules", settings.new_rules},
      {"new_size", settings.new_size},
      {"new_difficulty", settings.new_difficulty},
      {"recent_files", settings.recent_files},
      {"window", {settings.window.width, settings.window.height}}};
  for (const auto& [key, member] : kSwitches) stored[key] = settings.*member;
  return stored.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace

std::filesystem::path settings_path() {
  return config_folder() / "settings.json";
}

void SettingsFile::load() {
  std::error_code error;
  if (!std::filesystem::exists(file_, error)) {
    saved_ = values;
    return;
  }
  const auto left_alone = [&](std::string_view cause) {
    return std::runtime_error(fmt::format("{} {}, so no settings are kept this time", file_.string(), cause));
  };
  std::ifstream stream(file_);
  if (!stream || !std::filesystem::is_regular_file(file_, error)) throw left_alone("cannot be opened");
  bool is_newer = false;
  try {
    const auto stored = nlohmann::json::parse(stream);
    is_newer = stored.at("version").get<double>() > kSettingsVersion;
    if (!is_newer) saved_ = values = settings_from(stored);
  } catch (const std::exception&) {
    const std::filesystem::path aside = unused_path(file_.parent_path() / "settings-damaged.json");
    std::filesystem::rename(file_, aside, error);
    if (error) throw left_alone("is damaged");
    saved_ = values;
    throw std::runtime_error(
        fmt::format("The settings were damaged, and are set aside as {}", aside.string()));
  }
  if (is_newer) throw left_alone("is from a newer Sudoku Lens");
}

void SettingsFile::save_changes(Clerk& clerk) {
  if (!saved_ || saved_ == values) return;
  saved_ = values;
  clerk.post([file = file_, text = settings_text(values)] {
    create_folder(file.parent_path());
    write_file(file, text);
  });
}

}  // namespace lens
