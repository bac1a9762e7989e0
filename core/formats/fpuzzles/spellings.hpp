#pragma once

#include <span>

#include "formats/json.hpp"
#include "puzzle/rule.hpp"

namespace lens::fpuzzles {

// How a rule stands under its key.
enum class Entry {
  kFlag,       // true
  kNegative,   // the key is among "negative": [...]
  kCell,       // [{"cell": "R1C1"}]
  kEachCell,   // [{"cells": [...]}], with a rule for each of them
  kCells,      // [{"cells": [...], "value": "5"}]
  kNamedForm,  // [{"cells": [...], "value": "X"}]
  kValues,     // [{"cells": [...], "values": [1, 2]}]
  kClone,      // [{"cells": [...], "cloneCells": [...]}]
  kLines,      // [{"lines": [[...]], "value": "5"}]
  kArrow,      // [{"cells": [...], "lines": [[...]]}]
  kOutside,    // [{"cell": "R0C1", "value": "5", "direction": "DR"}]
  kHouses,     // [{"cells": [...]}] for each house that it adds
  kInGrid,     // in a cell of the grid
};

enum class Drawn { kByKey, kByTwin };

struct Spelling {
  const RuleKind& (*kind)();
  std::string_view form;  // empty for all of them
  std::string_view key;
  Entry entry;
  Drawn drawn = Drawn::kByKey;
};

// Where two kinds share a key, it is read as the first, and `read_rules` then tells them apart.
std::span<const Spelling> spellings();

// Such as "R1C3". Rows and columns 0 and size + 1 are the margin.
std::string place_name(Place place);
std::optional<Place> place_named(const Json& name);
// Both throw std::runtime_error for what is no such name. The cells are in order, without the margin's.
Place read_place(const Json& name);
std::vector<Cell> cells_inside(const Json& names, const Shape& shape);

// The height of the boxes of a grid that names no regions. At 1 they are its rows.
int usual_box_rows(int size);

// What `negative` means for that kind beside those rules. It bans the ratios that the puzzle's own dots have.
std::vector<Rule> negative_rules(const RuleKind& kind, const std::vector<Rule>& rules);

}  // namespace lens::fpuzzles
