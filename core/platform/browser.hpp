#pragma once

#include <string>
#include <vector>

namespace lens {

// Opens web addresses in the user's browser, and absolute paths of folders in the file manager. One thread at
// a time.
class Browser {
 public:
  // Does not wait. Throws std::runtime_error if the system has no way to.
  void open(const std::string& url);

  // True, once, after an address that could not be opened. Call it regularly.
  bool take_failure();

 private:
  std::vector<int> openers_;  // process ids; some run for as long as the browser does
};

}  // namespace lens
