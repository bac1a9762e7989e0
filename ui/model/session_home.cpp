// When the home screen is shown, and what its items do.

#include "formats/layout_text.hpp"
#include "ui/model/session.hpp"

namespace lens::ui {

void Session::show_home() {
  switches_.home = true;
  switches_.library = switches_.finish = switches_.paused = false;
  home_.enter(board() != nullptr && !board()->frame.is_demo && !tutor_.guidance().celebrates);
}

// It gives way to a page that is raised, and to a puzzle that is made.
void Session::follow_home() {
  const bool is_page_in_view = view_ && !view_->snapshot.grids.empty() && !view_->snapshot.frame.is_demo &&
                               capture_state().source.is_live();
  if (is_page_in_view && !was_page_in_view_) switches_.home = false;
  was_page_in_view_ = is_page_in_view;
  notices_.attempt([&] {
    if (std::optional<StatedPuzzle> made = home_.take_made())
      put_on_board(SourceSpec::of_puzzle(std::move(*made)));
  });
}

void Session::activate(Home::Item item) {
  using enum Home::Item;
  notices_.attempt([&] {
    switch (item) {
      case kContinue:
        if (board() != nullptr && !board()->frame.is_demo && !tutor_.guidance().celebrates)
          return dispatch(Action::kPlay);
        if (home_.unfinished()) reopen(home_.unfinished()->id);
        return;
      case kDaily:
        return home_.make_daily();
      case kRules:
      case kSize:
      case kDifficulty:
      case kStart:
        return home_.make_chosen();
      case kEmptyBoard: {
        const Layout layout{usual_shape(switches_.home ? settings().new_size : Shape().size())};
        return sources_.open(SourceSpec::of_puzzle({{layout, Board(layout.cell_count())}}));
      }
      case kCamera:
        switches_.home = false;
        stage_.choose(false);
        return sources_.open_camera();
      case kOpen:
        return dispatch(Action::kOpenFile);
      case kLibrary:
        return dispatch(Action::kLibrary);
      case kPaste:
        return;  // only a window can reach the clipboard
    }
  });
}

}  // namespace lens::ui
