#pragma once

#include <string>
#include <vector>

#include "overlay/disclosure.hpp"
#include "puzzle/evidence.hpp"

// One function per subcommand. Each returns the exit status, or throws if it cannot start at all.
namespace lens::app {

enum ExitStatus { kAllSolved = 0, kSomeUnsolved = 1, kFailed = 2 };

struct ScanArguments {
  std::vector<std::string> paths;
  std::string out_folder;
  std::string debug_folder;
  std::string sheet_file;
  Disclosure disclosure{.unattended = true};
  ToldRules told;
  bool links = false;
  bool learned = false;
  bool json = false;
};
ExitStatus run_command(const ScanArguments& arguments);

struct VideoArguments {
  std::string file;
  bool demo = false;
  std::string out_file;
  Disclosure disclosure{.unattended = true};
  ToldRules told;
  std::vector<std::string> overlays;
  bool learned = false;
  bool json = false;
};
ExitStatus run_command(const VideoArguments& arguments);

struct SolveArguments {
  std::vector<std::string> inputs;
  ToldRules told;
  bool json = false;
  bool links = false;
};
ExitStatus run_command(const SolveArguments& arguments);
struct ExplainArguments : SolveArguments {
  std::string sheet_file;
};
ExitStatus run_command(const ExplainArguments& arguments);

struct GenerateArguments {
  int size = 9;
  std::vector<std::string> rules;
  std::string difficulty = "medium";
  int count = 1;
  std::optional<std::uint32_t> seed;
  std::string sheet_file;
  bool links = false;
  bool json = false;
};
ExitStatus run_command(const GenerateArguments& arguments);

struct LibraryArguments {
  std::string sheet_file;
  std::optional<Mode> mode = Mode::kSolution;
  bool json = false;
};
ExitStatus run_command(const LibraryArguments& arguments);

struct CamerasArguments {
  bool json = false;
};
ExitStatus run_command(const CamerasArguments& arguments);

struct WindowArguments {
  std::string source;
  bool demo = false;
  ToldRules told;
  std::string record_file;
  std::optional<Mode> mode;
  std::vector<std::string> overlays;
  bool fullscreen = false;
  bool basic = false;
  double benchmark_seconds = 0;
};
ExitStatus run_command(const WindowArguments& arguments);

}  // namespace lens::app
