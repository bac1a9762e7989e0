#include "pipeline/page_memory.hpp"

namespace lens {
namespace {

bool is_worth_recalling(const RememberedPage& page) {
  return page.reading && !page.reading->stated && (page.reading->solved() || !page.corrections.empty());
}

}  // namespace

RememberedPage& PageMemory::add(std::size_t in_view) {
  while (pages_.size() >= std::max(kCapacity, in_view + kCapacity / 2)) {
    // Pages in use are at the front, so only the older half is considered.
    const auto older_half = std::next(pages_.rbegin(), kCapacity / 2);
    const auto spare = std::find_if_not(pages_.rbegin(), older_half, is_worth_recalling);
    pages_.erase(std::next(spare == older_half ? pages_.rbegin() : spare).base());
  }
  return pages_.emplace_front(RememberedPage{.id = next_id_++});
}

RememberedPage* PageMemory::find(int id) {
  const auto page = std::ranges::find(pages_, id, &RememberedPage::id);
  return page == pages_.end() ? nullptr : &*page;
}

void PageMemory::touch(int id) {
  const auto page = std::ranges::find(pages_, id, &RememberedPage::id);
  if (page != pages_.end()) pages_.splice(pages_.begin(), pages_, page);
}

std::optional<PageMemory::Recollection> PageMemory::recall(Pyramid& pyramid, const FittedMesh& grid,
                                                           const RecallOptions& options) const {
  const auto is_candidate = [](const RememberedPage& page, GlimpseSpan span) {
    return is_worth_recalling(page) && page.reading->seen.signature.span() == span;
  };
  for (const GlimpseSpan span : {GlimpseSpan::kMiddle, GlimpseSpan::kWholeCell}) {
    if (std::ranges::none_of(pages_, [&](const RememberedPage& page) { return is_candidate(page, span); }))
      continue;
    const std::vector<CellGlimpse> cells = glimpse_cells(pyramid, grid, span);
    const std::vector<CellGlimpse> margin =
        span == GlimpseSpan::kWholeCell ? glimpse_margin(pyramid, grid.mesh) : std::vector<CellGlimpse>();
    for (int index = 0; index < Orientation::kCount; ++index) {
      const std::vector<CellGlimpse> view = turned(cells, {index});
      const std::vector<CellGlimpse> turned_margin = turned(margin, {index});
      for (const RememberedPage& page : pages_) {
        if (!is_candidate(page, span) || !page.reading->seen.signature.might_match(view)) continue;
        // Thin marks never look quite the same twice. They are read anew before anything is shown.
        const int max_changed_cells =
            page.corrections.empty() && span == GlimpseSpan::kMiddle ? 0 : options.max_changed_cells;
        const PageSignature::Comparison match = page.reading->seen.signature.compare(view, turned_margin);
        if (match.likeness == PageSignature::Likeness::kSame && match.agreement >= options.min_agreement &&
            std::ssize(match.changed) <= max_changed_cells) {
          return Recollection{page.id, {index}};
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace lens
