// The executable that users start. It loads only what text and photos need, and hands the other commands on.

#include "command_line.hpp"
#include "platform/own_files.hpp"

int main(int argc, char** argv) {
  using namespace lens::app;
  return run_command_line({argv, argv + argc}, [](const Command& command, const auto& words) {
    if (const auto* solve = std::get_if<SolveArguments>(&command)) return run_command(*solve);
    if (const auto* explain = std::get_if<ExplainArguments>(&command)) return run_command(*explain);
    if (const auto* generate = std::get_if<GenerateArguments>(&command)) return run_command(*generate);
    if (const auto* scan = std::get_if<ScanArguments>(&command)) return run_command(*scan);
    lens::become_own_program(LENS_FULL_PROGRAM, words);
  });
}
