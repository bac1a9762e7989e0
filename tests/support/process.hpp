#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace lens::test {

// A new folder that is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::string operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

struct Finished {
  int status = -1;  // -1 if a signal ended it
  std::string out;
  std::string err;
  double cpu_seconds = 0;
};

// Runs a command, with no shell. It is killed if it is still running when this is destroyed.
class Process {
 public:
  explicit Process(std::vector<std::string> command, const std::string& input_file = "/dev/null");
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  Finished wait();
  [[nodiscard]] int id() const { return id_; }

 private:
  ScratchFolder output_;
  int id_ = 0;
};

// The path of the built sudoku-lens.
std::string program();

// Runs sudoku-lens to its end.
Finished run_lens(std::vector<std::string> arguments, const std::string& input_file = "/dev/null");

// Polls until `condition` holds. False only after a wait that no working build needs.
bool eventually(const std::function<bool()>& condition);

}  // namespace lens::test
