#pragma once

#include "read/drawing/mark_map.hpp"
#include "read/drawing/options.hpp"

namespace lens {

// The network sees a few cells at a time, and so cannot know that a page has no clear mark of some sort.
// Setters rarely draw just one, so a hint of one is then much less likely than the network says.
MarkMap with_lone_marks_doubted(MarkMap map, const LoneMarkOptions& options);

}  // namespace lens
