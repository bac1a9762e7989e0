#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/scratch_folder.hpp"

namespace lens::test {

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
  [[nodiscard]] bool has_ended() const;
  [[nodiscard]] int id() const { return id_; }
  // What it has written to standard error so far.
  [[nodiscard]] std::string errors() const;

 private:
  ScratchFolder output_;
  int id_ = 0;
};

// The path of the built sudoku-lens.
std::string program();

// Runs sudoku-lens to its end.
Finished run_lens(std::vector<std::string> arguments, const std::string& input_file = "/dev/null");

// Runs the ffmpeg program, to make or measure a file independently of this project's code. Throws if it
// fails.
Finished ffmpeg(std::vector<std::string> arguments);

// Polls until `condition` holds. False only after a wait that no working build needs.
bool eventually(const std::function<bool()>& condition);

}  // namespace lens::test
