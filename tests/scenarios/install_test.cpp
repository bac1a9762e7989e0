#include <doctest/doctest.h>

#include <regex>

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "overlay/layers.hpp"
#include "support/json_lines.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

std::string output_of(const std::vector<std::string>& command) {
  const Finished run = Process(command).wait();
  REQUIRE_MESSAGE(run.status == 0, run.err);
  return run.out;
}

// Runs the program under `prefix` from a folder that holds only a photo.
void check_installation(const std::filesystem::path& prefix) {
  for (const char* file : {"applications/sudoku-lens.desktop", "icons/hicolor/scalable/apps/sudoku-lens.svg",
                           "man/man1/sudoku-lens.1.gz", "bash-completion/completions/sudoku-lens",
                           "zsh/vendor-completions/_sudoku-lens",
                           "fish/vendor_completions.d/sudoku-lens.fish", "doc/sudoku-lens/manual/using.md"})
    CHECK_MESSAGE(std::filesystem::exists(prefix / "share" / file), std::string(file));
  const std::filesystem::path documents = prefix / "share/doc/sudoku-lens";
  CHECK(read_file(documents / "copyright").find("Baptiste Wicht") != std::string::npos);
  CHECK(read_file(documents / "licences/inter.txt").find("Reserved Font Name") != std::string::npos);
  CHECK(read_file(documents / "licences/dear-imgui.txt").find("Omar Cornut") != std::string::npos);

  const ScratchFolder elsewhere;
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  write_file(elsewhere / "a.jpg", encode_picture(photograph({{page.page, kHeldUp}}).colour, "a.jpg"));
  const std::string line = output_of({"env", "-C", elsewhere.path(), prefix / "bin/sudoku-lens", "scan",
                                      "a.jpg", "--out", "solved", "--json"});
  CHECK(nlohmann::json::parse(line)["grids"].at(0)["solution"] == to_text(page.puzzle.solution));
  CHECK(is_picture(elsewhere / "solved/a.jpg"));
}

}  // namespace

TEST_CASE("the installed program solves a photo from another folder") {
  const ScratchFolder folder;
  output_of({"cmake", "--install", LENS_BUILD_FOLDER, "--prefix", folder / "my prefix"});
  check_installation(folder / "my prefix");
}

TEST_CASE("the program starts without the libraries of video, PDF, HEIF and the window") {
  const std::string needed = output_of({"readelf", "--dynamic", program()});
  CHECK(needed.find("libopencv_core") != std::string::npos);
  for (const std::string library : {"libav", "videoio", "imgcodecs", "highgui", "poppler", "heif", "glfw"})
    CHECK_MESSAGE(needed.find(library) == std::string::npos, library);
}

TEST_CASE("a program that was copied without its other parts solves text, and says what it lacks") {
  const ScratchFolder folder;
  std::filesystem::copy_file(program(), folder / "sudoku-lens");
  CHECK(output_of({folder / "sudoku-lens", "solve", "1.3.3..2.1.34..1"}).find("1 2 | 3 4") !=
        std::string::npos);
  const Finished run = Process({folder / "sudoku-lens", "cameras"}).wait();
  CHECK(run.status == 2);
  CHECK(run.err.find("a part of Sudoku Lens is missing") != std::string::npos);
}

TEST_CASE("the Debian package names its libraries and solves a photo from another folder" *
          doctest::skip(!LENS_CAN_BE_PACKAGED)) {
  const ScratchFolder folder;
  output_of(
      {"cpack", "--config", std::string(LENS_BUILD_FOLDER) + "/CPackConfig.cmake", "-B", folder.path()});
  std::string package;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
    if (entry.path().extension() == ".deb") package = entry.path();
  }
  const std::string depends = output_of({"dpkg-deb", "--field", package, "Depends"});
  for (const std::string library :
       {"libopencv-dnn", "libavformat", "libglfw3", "libheif", "libpoppler-cpp", "libgl1"})
    CHECK_MESSAGE(depends.find(library) != std::string::npos, library);
  CHECK(depends.find("-dev") == std::string::npos);
  CHECK(Process({"lintian", "--fail-on", "error", package}).wait().status == 0);
  output_of({"dpkg-deb", "--extract", package, folder / "root"});
  check_installation(folder / "root/usr");
  CHECK(output_of({"desktop-file-validate", folder / "root/usr/share/applications/sudoku-lens.desktop"})
            .empty());
}

TEST_CASE("the man page and the completions name every subcommand, flag and overlay") {
  std::string help = run_lens({"--help"}).out;
  std::vector<std::string> names = {"scan", "video", "solve", "explain", "library", "cameras"};
  for (const std::string& command : names) help += run_lens({command, "--help"}).out;
  const std::regex flag("--([a-z-]+)");
  names.insert(names.end(), std::sregex_token_iterator(help.begin(), help.end(), flag, 1), {});
  CHECK(names.size() > 30);
  for (const LayerInfo& layer : kLayers) names.emplace_back(layer.name);

  for (const std::string file : {"sudoku-lens.1.in", "completion/sudoku-lens.bash",
                                 "completion/sudoku-lens.zsh", "completion/sudoku-lens.fish"}) {
    std::string text = read_file(LENS_SOURCE_FOLDER "/packaging/" + file);
    std::erase(text, '\\');  // roff's before each hyphen
    for (const std::string& name : names)
      CHECK_MESSAGE(text.find(name) != std::string::npos, file, " lacks ", name);
  }
}

TEST_CASE("bash completes subcommands, their flags and their values") {
  const auto completions = [](std::vector<std::string> words) {
    const char* script =
        R"(source "$0"; COMP_WORDS=(x "$@"); COMP_CWORD=$#; _sudoku_lens; echo "${COMPREPLY[*]}")";
    words.insert(words.begin(),
                 {"bash", "-c", script, LENS_SOURCE_FOLDER "/packaging/completion/sudoku-lens.bash"});
    return output_of(words);
  };
  CHECK(completions({"s"}) == "scan solve\n");
  CHECK(completions({"scan", "--de"}) == "--debug\n");
  CHECK(completions({"video", "--de"}) == "--demo\n");
  CHECK(completions({"--mode", "h"}) == "hint\n");
  CHECK(completions({"--mode", "=", "c"}) == "check\n");
  CHECK(completions({"--overlay", "mesh,r"}) == "mesh,rectified\n");
  CHECK(completions({"scan", "s"}) == "\n");
}

}  // namespace lens::test
