#include <fmt/format.h>

#include "commands.hpp"
#include "platform/cameras.hpp"
#include "report.hpp"

namespace lens::app {

ExitStatus run_command(const CamerasArguments& arguments) {
  const std::vector<CameraInfo> cameras = list_cameras();
  if (cameras.empty() && !arguments.json) print("No camera found.\n");
  for (const CameraInfo& camera : cameras) {
    Json line = {{"index", camera.index},
                 {"path", camera.path},
                 {"name", camera.name.empty() ? camera.path : camera.name}};
    if (camera.infrared) line["infrared"] = true;
    if (!camera.problem.empty()) line["error"] = camera.problem;
    print(arguments.json ? json_line(line)
                         : fmt::format("{}  {}  {}{}\n", camera.index, camera.path,
                                       camera.problem.empty() ? camera.name : camera.problem,
                                       camera.infrared ? " (infrared)" : ""));
  }
  return kAllSolved;
}

}  // namespace lens::app
