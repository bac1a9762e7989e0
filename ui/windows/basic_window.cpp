#include <fmt/format.h>

#include <opencv2/highgui.hpp>

#include "ui/windows/windows.hpp"

namespace lens::ui {
namespace {

constexpr const char* kWindow = "Sudoku Lens";

// OpenCV does not tell a repeat from a press, so the pace has to.
class HeldKey {
 public:
  bool is_repeat(int key) {
    constexpr double kSlowestRepeatSeconds = 0.12;
    const bool is_quick = now_seconds() - std::exchange(time_, now_seconds()) < kSlowestRepeatSeconds;
    return std::exchange(key_, key) == key && is_quick && key != '.' && key != ',';
  }

 private:
  int key_ = 0;
  double time_ = 0;
};

// The status, the notice and the list of keys, as lines of text up from the bottom of the picture.
std::vector<std::string> captions_of(const Session& session) {
  std::string status = session.status().text;
  if (session.capture_state().paused) status += "  |  Frozen";
  if (!session.sources().demo_badge().empty()) status += "  |  " + session.sources().demo_badge();
  if (session.recorder() != nullptr)
    status += "  |  Recording " + clock_text(now_seconds() - session.recorder()->start_time());
  std::vector<std::string> lines = {status + "  |  ? for keys"};
  if (const std::string_view next = session.tutor().guidance().next_stage;
      !next.empty() && session.tutor().mode() == Mode::kHint)
    lines[0] = fmt::format("{}  |  H: {}  |  ? for keys", status, next);
  for (auto choice = kModeChoices.rbegin(); !session.tutor().mode() && choice != kModeChoices.rend();
       ++choice)
    lines.push_back(fmt::format("{}   {}: {}", keys_of(choice->action), choice->title, choice->promise));
  for (const LayerInfo& info : kLayers) {
    if (session.switches().layers.has(info.layer)) lines.emplace_back(info.lesson);
  }
  if (session.notice()) lines.push_back(session.notice()->text);
  if (!session.switches().help) return lines;
  for (auto info = kLayers.rbegin(); info != kLayers.rend(); ++info)
    lines.push_back(key_name(info->key) + "   " + std::string(info->title));
  for (auto binding = kKeys.rbegin(); binding != kKeys.rend(); ++binding) {
    if (binding->needs_panels) continue;
    lines.push_back(key_name(binding->key) + "   " + std::string(binding->description));
  }
  return lines;
}

void show(const Session& session, const std::vector<std::string>& captions, CpuPainter& painter) {
  const LiveView* view = session.view();
  const cv::Mat frame = view != nullptr ? view->snapshot.frame.colour : cv::Mat::zeros(720, 1280, CV_8UC3);
  DrawList list = view != nullptr ? view->list : DrawList{};
  list.lessons.clear();  // they are among the captions
  // While a page is in view, the coach's words are beside it.
  if (const std::string detail = session.status().detail; list.captions.empty() && !detail.empty())
    list.captions.push_back(
        {session.status().text, detail, {235, 238, 242}, {frame.cols / 8, 0, frame.cols * 3 / 4, 1}});
  const cv::Size2f size = frame.size();
  const float em = std::max(11.0F, size.height / 43);
  float top = size.height;
  for (const std::string& caption : captions) {
    top -= 1.6F * em;
    const float width = &caption == captions.data()
                            ? size.width
                            : em * (2 + std::max(18.0F, 0.56F * static_cast<float>(caption.size())));
    list.shapes.emplace_back(Panel{{0, top, width, 1.6F * em + 1}, {14, 17, 22, 220}});
    list.shapes.emplace_back(Label{caption, {0.6F * em, top + 0.15F * em}, em, {235, 238, 242}});
  }
  if (session.recorder() != nullptr)
    list.shapes.emplace_back(Dot{{size.width - em, size.height - 0.8F * em}, 0.4F * em, {240, 60, 60}});
  cv::imshow(kWindow, painter.paint(frame, list));
}

}  // namespace

void run_basic_window(Session& session) {
  constexpr int kEscape = 27;
  session.start();
  cv::namedWindow(kWindow, static_cast<int>(cv::WINDOW_NORMAL) | static_cast<int>(cv::WINDOW_GUI_NORMAL));
  cv::resizeWindow(kWindow, 1280, 720);
  CpuPainter painter;
  std::vector<std::string> shown_captions;
  bool fullscreen = false;
  HeldKey held_key;
  bool is_outdated = false;
  while (!session.should_quit()) {
    is_outdated |= session.update();
    if (std::vector<std::string> captions = captions_of(session);
        (is_outdated || captions != shown_captions) && session.may_redraw()) {
      if (captions != shown_captions) cv::setWindowTitle(kWindow, session.title());
      show(session, captions, painter);
      session.displayed();
      is_outdated = false;
      shown_captions = std::move(captions);
    }
    if (std::exchange(fullscreen, session.switches().fullscreen) != session.switches().fullscreen) {
      cv::setWindowProperty(kWindow, cv::WND_PROP_FULLSCREEN,
                            fullscreen ? cv::WINDOW_FULLSCREEN : cv::WINDOW_NORMAL);
    }
    // Keys without a character, such as Shift, have codes beyond ASCII.
    const int key = cv::waitKeyEx(session.capture_state().paused ? 40 : 4) & 0xFFFF;
    if (key == kEscape && (session.switches().help || fullscreen))
      session.perform(session.switches().help ? Action::kHelp : Action::kFullscreen);
    if (key < 128 && !held_key.is_repeat(key)) session.type(static_cast<char>(key));
    if (cv::getWindowProperty(kWindow, cv::WND_PROP_VISIBLE) == 0) break;
  }
  cv::destroyAllWindows();
}

}  // namespace lens::ui
