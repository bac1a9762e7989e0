#include "commands.hpp"
namespace lens::app {
ExitStatus run_window(const WindowArguments&) {
  return kFailed;
}
}  // namespace lens::app
