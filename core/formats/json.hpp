#pragma once

#include <nlohmann/json.hpp>

namespace lens {

// It keeps its fields in the order that they were set.
using Json = nlohmann::ordered_json;

}  // namespace lens
