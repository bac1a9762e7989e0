#pragma once

#include <functional>
#include <span>
#include <variant>

#include "commands.hpp"

namespace lens::app {

using Command = std::variant<WindowArguments, ScanArguments, VideoArguments, SolveArguments, ExplainArguments,
                             GenerateArguments, LibraryArguments, CamerasArguments>;

// Is given a command, and the words that it was read from.
using CommandRunner = std::function<ExitStatus(const Command&, const std::vector<std::string>&)>;

// All of main(). Help, the version and every failure are printed here.
int run_command_line(std::span<char*> arguments, const CommandRunner& run);

}  // namespace lens::app
