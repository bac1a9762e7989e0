#pragma once

#include <doctest/doctest.h>

#include <csignal>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <opencv2/imgcodecs.hpp>

#include "media/files.hpp"
#include "support/process.hpp"

namespace lens::test {

inline bool on_wayland() {
  const char* display = std::getenv("WAYLAND_DISPLAY");
  return display != nullptr && *display != '\0';
}

// The real program in its window, with a home folder of its own, worked through xdotool.
class AppDriver {
 public:
  AppDriver(const ScratchFolder& home, const std::vector<std::string>& arguments,
            const std::vector<std::string>& environment = {})
      : settings_file_(home / ".config/sudoku-lens/settings.json"),
        process_(command(home, arguments, environment, map_folder_ / "map.json")) {}

  // Waits until the window's title, which holds the status line, contains `text`.
  bool shows(const std::string& text) {
    return eventually([&] {
      const std::string found = Process({"xdotool", "search", "--all", "--onlyvisible", "--pid",
                                         std::to_string(process_.id()), "--name", "^Sudoku Lens - .*" + text})
                                    .wait()
                                    .out;
      if (found.empty()) return false;
      window_ = found.substr(0, found.find('\n'));
      takes_keys_ =
          takes_keys_ || !on_wayland() || Process({"xdotool", "getactivewindow"}).wait().out == found;
      return takes_keys_;
    });
  }

  // Waits until the saved settings hold `value` as a JSON string.
  [[nodiscard]] bool saves(const std::string& value) const {
    return eventually([&] {
      return std::filesystem::exists(settings_file_) &&
             read_file(settings_file_).find('"' + value + '"') != std::string::npos;
    });
  }

  // The basic window keeps only the last key of a frame, so wait for each one's effect there.
  void press(const std::string& key) { xdotool({"windowfocus", "--sync", window_, "key", key}); }
  // Each in a frame of its own, since Dear ImGui's menus take one key a frame.
  void press_all(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
      const long before = widget_map().value("keys", 0L);
      press(key);
      REQUIRE(eventually([&] { return widget_map().value("keys", 0L) > before; }));
    }
  }

  void hold(const std::string& key) {
    xdotool({"windowfocus", "--sync", window_, "keydown", key, "sleep", "1.5", "keyup", key});
  }

  // By the names in ui/panels/widget_map.hpp.
  [[nodiscard]] bool has(const std::string& widget) const {
    return widget_map().value("widgets", nlohmann::json::object()).contains(widget);
  }
  // Waits until it is there.
  [[nodiscard]] cv::Rect2f area_of(const std::string& widget) const {
    nlohmann::json area;
    REQUIRE_MESSAGE(eventually([&] { return !(area = widget_map()["widgets"][widget]).is_null(); }),
                    "there is no ", widget);
    return {area[0], area[1], area[2], area[3]};
  }

  // `share` is the place within it, from 0 to 1 each way.
  void click(const std::string& widget, cv::Point2f share = {0.5F, 0.5F}) {
    const auto place = [&] {
      const cv::Rect2f area = area_of(widget);
      return cv::Point(area.tl() + cv::Point2f(share.x * area.width, share.y * area.height));
    };
    // A menu or a panel may still be finding its size.
    REQUIRE(eventually([&] { return point_at(place()) == place(); }));
    set_button(true);
    set_button(false);
  }
  void click_on_cell(const std::string& board, int cell) {
    click(board, (cv::Point2f(cv::Point(cell % 9, cell / 9)) + cv::Point2f(0.5F, 0.5F)) / 9);
  }

  void drag(cv::Point from, cv::Point to) {
    point_at(from);
    set_button(true);
    point_at(to);
    set_button(false);
  }

  // Down and up within one frame, as a program types.
  void tap(const std::string& key) {
    xdotool({"windowfocus", "--sync", window_, "key", "--delay", "0", key});
  }

  void move_to(cv::Point corner, cv::Size size) {
    xdotool({"windowsize", window_, std::to_string(size.width), std::to_string(size.height), "windowmove",
             window_, std::to_string(corner.x), std::to_string(corner.y)});
  }
  [[nodiscard]] const std::string& window() const { return window_; }

  // The window as the user sees it, with its menus.
  [[nodiscard]] cv::Mat look() const {
    Finished grab = Process({LENS_GRAB_WINDOW, window_}).wait();
    REQUIRE(grab.status == 0);
    return cv::imdecode(cv::Mat(1, static_cast<int>(grab.out.size()), CV_8U, grab.out.data()),
                        cv::IMREAD_COLOR);
  }

  Finished quit() {
    press("q");
    return wait();
  }
  Finished wait() {
    REQUIRE(eventually([&] { return process_.has_ended(); }));
    return process_.wait();
  }
  Finished end_with(int signal) {
    kill(process_.id(), signal);
    return wait();
  }
  // As by the button in its title bar.
  Finished close() {
    REQUIRE(Process({LENS_CLOSE_WINDOW, window_}).wait().status == 0);
    return wait();
  }

  [[nodiscard]] bool reports(const std::string& text) const {
    return eventually([&] { return process_.errors().find(text) != std::string::npos; });
  }
  [[nodiscard]] int process_id() const { return process_.id(); }

 private:
  [[nodiscard]] nlohmann::json widget_map() const {
    const std::string file = map_folder_ / "map.json";
    return std::filesystem::exists(file) ? nlohmann::json::parse(read_file(file)) : nlohmann::json::object();
  }

  // Dear ImGui looks at the mouse once a frame, so these wait until it has.
  cv::Point point_at(cv::Point place) {
    xdotool({"windowfocus", "--sync", window_, "mousemove", "--window", window_, std::to_string(place.x),
             std::to_string(place.y)});
    REQUIRE(eventually([&] { return widget_map()["pointer"] == nlohmann::json{place.x, place.y}; }));
    return place;
  }
  void set_button(bool is_down) {
    xdotool({is_down ? "mousedown" : "mouseup", "1"});
    REQUIRE(eventually([&] { return widget_map()["is_pressed"] == is_down; }));
  }

  static std::vector<std::string> command(const ScratchFolder& home,
                                          const std::vector<std::string>& arguments,
                                          const std::vector<std::string>& environment,
                                          const std::string& map_file) {
    std::vector<std::string> words = {"env", "SUDOKU_LENS_WIDGET_MAP=" + map_file,
                                      "XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "HOME=" + home.path().string()};
    words.insert(words.end(), environment.begin(), environment.end());
    words.push_back(program());
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
  }

  static void xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    REQUIRE(Process(words).wait().status == 0);
  }

  std::filesystem::path settings_file_;
  ScratchFolder map_folder_;
  Process process_;
  std::string window_;
  bool takes_keys_ = false;  // a Wayland compositor drops keys until it has made a new window the active one
};

// The one finished file in `folder`, once it is there.
inline std::filesystem::path file_in(const std::filesystem::path& folder) {
  std::filesystem::path file;
  REQUIRE(eventually([&] {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
      if (entry.path().extension() != ".part" && entry.file_size(missing) > 4000) file = entry;
    }
    return !file.empty();
  }));
  return file;
}

}  // namespace lens::test
