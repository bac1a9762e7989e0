#pragma once

#include <doctest/doctest.h>

#include "runtime/clerk.hpp"

namespace lens::test {

// Any failure of its work fails the test.
struct StrictClerk : Clerk {
  StrictClerk() : Clerk([](const std::string& cause) { FAIL_CHECK(cause); }) {}
};

}  // namespace lens::test
