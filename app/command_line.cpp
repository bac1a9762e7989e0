#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <cstring>
#include <filesystem>
#include <opencv2/core/utils/logger.hpp>
#include <span>
#include <sstream>

#include "formats/told_rules.hpp"
#include "media/stream_url.hpp"
#include "overlay/layers.hpp"
#include "platform/interrupt.hpp"
#include "report.hpp"

namespace lens::app {
namespace {

void add_json_flag(CLI::App& command, bool& json) {
  command.add_flag("--json", json, "Print one JSON object per line");
}

void add_learned_flag(CLI::App& command, bool& learned) {
  command.add_flag("--learned", learned, "Also use the digits learned from corrections in the window");
}

void add_overlay_option(CLI::App& command, std::vector<std::string>& names) {
  command.add_option("--overlay", names, "Debug overlays: " + layer_names())
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("NAME,...");
}

void add_rules_options(CLI::App& command, ToldRules& told) {
  command
      .add_option_function<std::vector<std::string>>(
          "--rules", [&told](const std::vector<std::string>& names) { told.kinds = kinds_named(names); },
          "Every rule beyond rows, columns and boxes, such as antiknight,thermo; or classic")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("NAME,...");
  command.add_option("--rules-text", told.text, "The rules in the setter's words")->type_name("TEXT");
}

void add_mode_option(CLI::App& command, std::optional<Mode>& mode) {
  command
      .add_option_function<std::string>(
          "--mode", [&mode](const std::string& name) { mode = mode_named(name); },
          "Tell nothing, check the player's digits, give a hint, or show the solution")
      ->check(CLI::IsMember(std::vector<std::string>(kModeNames.begin(), kModeNames.end())));
}

void add_disclosure_options(CLI::App& command, Disclosure& disclosure) {
  add_mode_option(command, disclosure.mode);
  command
      .add_option_function<int>(
          "--stage", [&disclosure](int stage) { disclosure.hint_stage = stage - 1; },
          "With --mode hint: tell as much as this many presses would")
      ->check(CLI::Range(1, 999));
  command.add_flag("--candidates", disclosure.candidates,
                   "With --mode hint: draw every empty cell's candidates");
  command.callback([&disclosure] {
    if (disclosure.mode != Mode::kHint && (disclosure.hint_stage || disclosure.candidates))
      throw std::invalid_argument("--stage and --candidates need --mode hint");
  });
}

void add_links_flag(CLI::App& command, bool& links) {
  command.add_flag("--links", links, "Print links that open each puzzle on the web");
}

void add_sheet_option(CLI::App& command, std::string& file) {
  command
      .add_option("--sheet", file,
                  "Print the puzzles to this PDF; with another --mode than solution, without solutions")
      ->type_name("FILE.pdf");
}

CLI::App* describe_library(CLI::App& app, LibraryArguments& library) {
  CLI::App* command = app.add_subcommand("library", "List the puzzles that the window has kept");
  add_sheet_option(*command, library.sheet_file);
  add_mode_option(*command, library.mode);
  add_json_flag(*command, library.json);
  return command;
}

CLI::App* describe_generate(CLI::App& app, GenerateArguments& generate) {
  CLI::App* command = app.add_subcommand("generate", "Make new puzzles");
  command->add_option("--size", generate.size, "How many rows")->check(CLI::IsMember({4, 6, 8, 9, 12, 16}));
  command->add_option("--rules", generate.rules, "Such as killer, or jigsaw,thermo; default: classic")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("NAME,...");
  command
      ->add_option("--difficulty", generate.difficulty,
                   "easy, medium (the default), hard, very-hard, fiendish or extreme")
      ->type_name("NAME");
  command->add_option("--count", generate.count, "How many")->check(CLI::Range(1, 100'000));
  command->add_option_function<std::uint32_t>(
      "--seed", [&generate](std::uint32_t seed) { generate.seed = seed; },
      "The same seed gives the same puzzles");
  command
      ->add_option("--sheet", generate.sheet_file,
                   "Print the puzzles to this PDF, with their solutions at the end")
      ->type_name("FILE.pdf");
  add_links_flag(*command, generate.links);
  add_json_flag(*command, generate.json);
  return command;
}

void describe_window(CLI::App& app, WindowArguments& window) {
  auto* source =
      app.add_option("SOURCE", window.source,
                     "Camera number or device, screen, video, picture, PDF, stream URL, or a puzzle as "
                     "text or a link; default: the camera used last");
  app.add_flag("--demo", window.demo, "Show the built-in moving scene")->excludes(source);
  app.add_option("--record", window.record_file, "Record from the start to this .mp4, .mov or .mkv")
      ->type_name("FILE");
  add_mode_option(app, window.mode);
  add_rules_options(app, window.told);
  add_overlay_option(app, window.overlays);
  app.add_flag("--fullscreen", window.fullscreen, "Fill the screen");
  app.add_flag("--basic-window", window.basic, "Use a plain window that needs no OpenGL");
  app.add_option("--benchmark", window.benchmark_seconds,
                 "Quit after this long, and print the window's counters")
      ->type_name("SECONDS")
      ->check(CLI::Range(1, 86400));
}

CLI::App* describe_scan(CLI::App& app, ScanArguments& scan) {
  CLI::App* command = app.add_subcommand("scan", "Solve the puzzles in photos");
  command->add_option("PATH", scan.paths, "Pictures, PDFs, or folders of them")->required();
  command->add_option("--out", scan.out_folder, "Save the annotated photos here")->type_name("DIR");
  command->add_option("--debug", scan.debug_folder, "Save a picture of each stage here")->type_name("DIR");
  add_sheet_option(*command, scan.sheet_file);
  add_disclosure_options(*command, scan.disclosure);
  add_links_flag(*command, scan.links);
  add_rules_options(*command, scan.told);
  add_learned_flag(*command, scan.learned);
  add_json_flag(*command, scan.json);
  return command;
}

CLI::App* describe_video(CLI::App& app, VideoArguments& video) {
  CLI::App* command = app.add_subcommand("video", "Solve the puzzles in every frame of a video");
  auto* file = command->add_option("FILE", video.file, "The video");
  command->add_flag("--demo", video.demo, "Use the built-in moving scene instead")->excludes(file);
  command
      ->add_option("--out", video.out_file,
                   "Save the annotated video, with its sound, as this .mp4, .mov or .mkv")
      ->type_name("FILE");
  add_disclosure_options(*command, video.disclosure);
  add_overlay_option(*command, video.overlays);
  add_rules_options(*command, video.told);
  add_learned_flag(*command, video.learned);
  add_json_flag(*command, video.json);
  return command;
}

CLI::App* describe_solve(CLI::App& app, const char* name, const char* summary, SolveArguments& solve) {
  CLI::App* command = app.add_subcommand(name, summary);
  command->add_option("PUZZLE", solve.inputs,
                      "The cells, a link, a file, or - for standard input (the default)");
  add_links_flag(*command, solve.links);
  add_rules_options(*command, solve.told);
  add_json_flag(*command, solve.json);
  return command;
}

// None if the words only ask for help or the version, which is then printed.
std::optional<Command> command_in(const std::vector<std::string>& words) {
  CLI::App app("Hold a sudoku up to the camera for a check, a hint, or its solution on the page.",
               "sudoku-lens");
  app.set_version_flag("--version", "sudoku-lens " LENS_VERSION);
  app.require_subcommand(0, 1);
  WindowArguments window;
  ScanArguments scan;
  VideoArguments video;
  SolveArguments solve;
  GenerateArguments generate;
  LibraryArguments library;
  CamerasArguments cameras;
  describe_window(app, window);
  const CLI::App* scan_command = describe_scan(app, scan);
  const CLI::App* video_command = describe_video(app, video);
  const CLI::App* solve_command = describe_solve(app, "solve", "Solve puzzles given as text or links", solve);
  ExplainArguments explain;
  CLI::App* explain_command = describe_solve(
      app, "explain", "Solve puzzles given as text or links step by step, and rate them", explain);
  explain_command->add_option("--sheet", explain.sheet_file, "Print every step with its picture to this PDF")
      ->type_name("FILE.pdf");
  const CLI::App* generate_command = describe_generate(app, generate);
  const CLI::App* library_command = describe_library(app, library);
  CLI::App* cameras_command = app.add_subcommand("cameras", "List the cameras");
  add_json_flag(*cameras_command, cameras.json);
  try {
    if (words == std::vector<std::string>{"help"} && !std::filesystem::exists("help"))
      throw CLI::CallForHelp();
    app.parse(std::vector(words.rbegin(), words.rend()));  // CLI11 takes them from the back
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    print(answer.str());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    const bool mistyped = dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr &&
                          app.get_subcommands().empty() && !words[0].starts_with('-') &&
                          !std::filesystem::exists(words[0]);
    if (mistyped) throw std::invalid_argument(words[0] + " is not a subcommand; see --help");
    throw std::invalid_argument(std::string(error.what()) + "; see --help");
  }

  if (app.get_subcommands().empty()) return window;
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() > 0)
      throw std::invalid_argument(option->get_name() + " before a subcommand has no meaning; see --help");
  }
  if (*scan_command) return scan;
  if (*video_command) return video;
  if (*generate_command) return generate;
  if (*library_command) return library;
  if (*explain_command) return explain;
  return *solve_command ? Command(solve) : cameras;
}

// The arguments, whose passwords are then wiped from where `ps` shows them.
std::vector<std::string> take_arguments(std::span<char*> arguments) {
  std::vector<std::string> words(arguments.begin(), arguments.end());
  for (char* argument : arguments) {
    const std::string shown = without_credentials(argument);
    if (shown != argument) std::strncpy(argument, shown.c_str(), std::strlen(argument));  // pads with zeros
  }
  return words;
}

std::string without_passwords(std::string message, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const std::string shown = without_credentials(word);
    for (std::size_t at = message.find(word); shown != word && at != std::string::npos;
         at = message.find(word, at + shown.size()))
      message.replace(at, word.size(), shown);
  }
  return message;
}

}  // namespace

int run_command_line(std::span<char*> arguments, const CommandRunner& run) {
  // The program has its own threads, and its own words for what goes wrong.
  cv::setNumThreads(0);
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
  outlive_file_size_limit();
  const std::vector<std::string> words = take_arguments(arguments.subspan(1));
  try {
    const std::optional<Command> command = command_in(words);
    return command ? run(*command, words) : kAllSolved;
  } catch (const std::exception& error) {
    print_error(without_passwords(error.what(), words));
    return kFailed;
  }
}

}  // namespace lens::app
