#include "ui/panels/widget_map.hpp"

#include <imgui.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "media/files.hpp"

namespace lens::ui {
namespace {

const char* map_file() {
  static const char* const file = std::getenv("SUDOKU_LENS_WIDGET_MAP");
  return file;
}

nlohmann::json& named_areas() {
  static nlohmann::json areas = nlohmann::json::object();
  return areas;
}

}  // namespace

void name_area(std::string_view name, const cv::Rect2f& area) {
  if (map_file() != nullptr) named_areas()[std::string(name)] = {area.x, area.y, area.width, area.height};
}

void name_last_widget(std::string_view label) {
  if (map_file() == nullptr || !ImGui::IsItemVisible()) return;
  const std::size_t id = label.find("###");
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  name_area(id != std::string_view::npos ? label.substr(id + 3) : label.substr(0, label.find("##")),
            {corner.x, corner.y, size.x, size.y});
}

void write_widget_map(long keys) {
  if (map_file() == nullptr) return;
  static std::string written;
  const ImGuiIO& input = ImGui::GetIO();
  const nlohmann::json map = {{"widgets", std::exchange(named_areas(), nlohmann::json::object())},
                              {"pointer", {input.MousePos.x, input.MousePos.y}},
                              {"is_pressed", input.MouseDown[0]},
                              {"keys", keys}};
  const std::string text = map.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  if (text == written) return;
  try {
    write_file(map_file(), text);
    written = text;
  } catch (const std::runtime_error&) {
    written.clear();  // the window has to outlive a full disk
  }
}

}  // namespace lens::ui
