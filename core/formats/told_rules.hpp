#pragma once

#include "puzzle/rule.hpp"

namespace lens {

// The kinds that names such as "thermo" or "antiknight+killer" stand for. "classic" and the names of shapes
// stand for none. Throws std::invalid_argument, with the names that there are, for any other.
std::vector<const RuleKind*> kinds_named(const std::vector<std::string>& names);

}  // namespace lens
