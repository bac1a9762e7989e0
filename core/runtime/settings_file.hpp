#pragma once

#include <filesystem>

#include "overlay/disclosure.hpp"
#include "overlay/layers.hpp"
#include "platform/cameras.hpp"
#include "runtime/clerk.hpp"

namespace lens {

// What the window remembers from one run to the next.
struct Settings {
  std::optional<Mode> mode;  // none until the user has chosen
  bool candidates = false;
  std::string camera;  // a device; never a stream, whose address may hold a password
  std::string camera_name;
  cv::Size resolution = kDefaultResolution;
  LayerSet layers;
  bool mirror = false;
  bool chime = false;
  bool board = true;
  bool fullscreen = false;
  cv::Size window;  // at a content scale of 1; empty for the default

  bool library = true;
  bool timer = true;
  bool export_digits = false;
  std::vector<std::string> recent_files;  // the latest first

  // The player's aids.
  bool check_as_you_type = false;
  bool clear_marks = true;
  bool shade_seen = false;
  bool count_digits = true;
  bool combinations = true;
  bool fingertip = true;

  std::string theme = "desktop";  // or "light" or "dark"
  // As last chosen for a new puzzle, in the words of `generate`.
  std::string new_rules = "classic";
  int new_size = 9;
  std::string new_difficulty = "medium";

  bool operator==(const Settings&) const = default;
};

// settings.json in the user's configuration folder. docs/library.md gives the format.
std::filesystem::path settings_path();

class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path file) : file_(std::move(file)) {}

  // Throws std::runtime_error with a notice for the user, and leaves the defaults, if the file is of no use.
  // A damaged file is renamed. One that cannot be opened or is from a newer release is never written.
  void load();
  // Has `clerk` replace the file in one step, if it was loaded and `values` have changed.
  void save_changes(Clerk& clerk);

  Settings values;

 private:
  std::filesystem::path file_;
  std::optional<Settings> saved_;  // none while the file is to be left alone
};

}  // namespace lens
