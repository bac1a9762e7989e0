// The executable that has every command, and so loads the libraries of video, cameras and the window.

#include "command_line.hpp"

int main(int argc, char** argv) {
  using namespace lens::app;
  return run_command_line({argv, argv + argc}, [](const Command& command, const auto& /*words*/) {
    return std::visit([](const auto& arguments) { return run_command(arguments); }, command);
  });
}
