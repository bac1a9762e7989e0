#pragma once

#include <string>
#include <vector>

namespace lens {

// Opens web addresses in the user's browser, through xdg-open and with no shell. One thread at a time.
class Browser {
 public:
  // Does not wait. Throws std::runtime_error if xdg-open cannot be started.
  void open(std::string url);

  // True, once, after an address that could not be opened. Call it regularly.
  bool take_failure();

 private:
  std::vector<int> openers_;  // process ids; some run for as long as the browser does
};

}  // namespace lens
