#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "platform/screen.hpp"
#include "ui/gl/gl_context.hpp"
#include "ui/model/desktop_theme.hpp"
#include "ui/panels/board_panel.hpp"
#include "ui/panels/coach_bar.hpp"
#include "ui/panels/finish_panel.hpp"
#include "ui/panels/further_fonts.hpp"
#include "ui/panels/help_panel.hpp"
#include "ui/panels/home_panel.hpp"
#include "ui/panels/library_panel.hpp"
#include "ui/panels/mode_offer.hpp"
#include "ui/panels/notice_panel.hpp"
#include "ui/panels/toolbar.hpp"
#include "ui/panels/video_panel.hpp"
#include "ui/panels/widget_map.hpp"
#include "ui/windows/keyboard.hpp"
#include "ui/windows/panel_layout.hpp"
#include "ui/windows/windows.hpp"

namespace lens::ui {
namespace {

const cv::Size kFirstSize(1408, 739);  // leaves 16:9 for the video
const cv::Size kSmallestSize(480, 400);

void clear_to(ImU32 colour) {
  const ImVec4 shares = ImGui::ColorConvertU32ToFloat4(colour);
  glClearColor(shares.x, shares.y, shares.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

// See is_known_by_its_rim().
void draw_own_rim(cv::Size window) {
  const cv::Vec4i bgr = kOwnRim;
  ImGui::GetForegroundDrawList()->AddRect(
      {0, 0}, {static_cast<float>(window.width), static_cast<float>(window.height)},
      IM_COL32(bgr[2], bgr[1], bgr[0], 255), 0, 0, dp(8));
}

class MainWindow {
 public:
  MainWindow(GLFWwindow* window, Session& session) : window_(window), session_(session) {
    // Dear ImGui's back end passes events on to the callbacks that were there before it.
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int, int action, int mods) {
      self(w).keys_released_ += static_cast<long>(action == GLFW_RELEASE);
      self(w).keyboard_.on_key(key, action, mods);
    });
    glfwSetCharCallback(window,
                        [](GLFWwindow* w, unsigned character) { self(w).keyboard_.on_character(character); });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int is_focused) {
      self(w).session_.set_focused(is_focused != 0);
      self(w).theme_.ask();
    });
    glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
      if (count > 0) self(w).session_.take_dropped({paths, paths + count});
    });
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    glfwSwapInterval(1);
    theme_.ask();
  }

  ~MainWindow() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
  }
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;

  // Draws only when something has happened, so that a frozen window costs nothing.
  void run() {
    constexpr double kIdleSeconds = 0.25;
    constexpr double kSettleSeconds = 0.05;
    constexpr double kMotionSeconds = 0.02;
    constexpr int kFramesToSettle = 2;  // Dear ImGui lays out a new popup over a few frames
    glfwShowWindow(window_);
    int frames_owed = kFramesToSettle;
    while (glfwWindowShouldClose(window_) == GLFW_FALSE && !session_.should_quit()) {
      const double patience = finish_panel_.is_moving()                        ? kMotionSeconds
                              : frames_owed > 0 || session_.home().is_making() ? kSettleSeconds
                                                                               : kIdleSeconds;
      const double deadline = now_seconds() + patience;
      glfwWaitEventsTimeout(patience);
      const bool woken = now_seconds() < deadline || patience == kMotionSeconds;
      const bool has_timer =
          session_.notice() || session_.recorder() != nullptr || ImGui::GetIO().WantTextInput;
      const bool has_new_view = session_.update();
      const bool has_changed = session_.title() != title_ || session_.timer_text() != timer_text_ ||
                               session_.is_playing() != was_playing_ || are_characters_missing() ||
                               theme_.is_dark(session_.settings().theme) != is_dark_;
      if (woken || has_new_view || has_timer || has_changed || frames_owed > 0) {
        if (!session_.may_redraw()) {
          frames_owed = kFramesToSettle;
          continue;
        }
        draw();
      }
      frames_owed = woken ? kFramesToSettle : std::max(0, frames_owed - 1);
    }
    if (size_ != first_size_) session_.settings().window = size_;
  }

 private:
  static MainWindow& self(GLFWwindow* window) {
    return *static_cast<MainWindow*>(glfwGetWindowUserPointer(window));
  }

  void follow_fullscreen_switch() {
    if (session_.switches().fullscreen == (glfwGetWindowMonitor(window_) != nullptr)) return;
    GLFWmonitor* monitor = monitor_showing(window_);
    if (monitor == nullptr) return;
    if (session_.switches().fullscreen) {
      glfwGetWindowPos(window_, &windowed_.x, &windowed_.y);
      glfwGetWindowSize(window_, &windowed_.width, &windowed_.height);
      const GLFWvidmode* mode = glfwGetVideoMode(monitor);
      glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
      glfwSetWindowMonitor(window_, nullptr, windowed_.x, windowed_.y, windowed_.width, windowed_.height, 0);
    }
  }

  void follow_scale_and_theme(float framebuffer_scale) {
    float content_scale = 1;
    glfwGetWindowContentScale(window_, &content_scale, nullptr);
    const bool is_dark = theme_.is_dark(session_.settings().theme);
    if (content_scale_ == content_scale && is_dark_ == is_dark && !are_characters_missing()) return;
    content_scale_ = content_scale;
    is_dark_ = is_dark;
    fonts_ = apply_theme(content_scale, framebuffer_scale, is_dark);
    const cv::Size smallest = cv::Size2f(kSmallestSize) * (content_scale / framebuffer_scale);
    glfwSetWindowSizeLimits(window_, smallest.width, smallest.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
  }

  // Returns where the frame is to be painted.
  cv::Rect2f draw_panels(const PanelLayout& layout) {
    cv::Rect2f picture;
    toolbar_.draw(session_, layout.toolbar);
    hint_height_ = draw_coach_bar(session_, fonts_, layout.coach);
    const bool shows_library = session_.switches().library;
    if (shows_library) {
      library_panel_.draw(session_, fonts_, layout.body);
    } else {
      library_panel_.close();
      if (!layout.video.empty()) picture = draw_video_panel(session_, painter_, layout.video);
      if (!layout.large_board.empty()) board_panel_.draw_large_board(session_, layout.large_board);
      if (!layout.home.empty()) draw_home_panel(session_, fonts_, layout.home);
      if (session_.switches().finish && !layout.side.empty()) {
        finish_panel_.draw(session_, fonts_, layout.side);
      } else {
        finish_panel_.close();
        if (!layout.side.empty()) board_panel_.draw(session_, fonts_, layout.side);
      }
    }
    draw_notices(session_, layout.notices);
    if (session_.switches().help) {
      draw_help_panel(session_, fonts_, keyboard_.take_help_scroll());
    } else if (!session_.tutor().mode() && !shows_library && !session_.switches().home) {
      draw_mode_offer(session_, fonts_, layout.body);
    }
    return picture;
  }

  // The panels' plain grounds are cleared rather than drawn, which is much quicker in software OpenGL.
  void paint_under_panels(const PanelLayout& layout, const cv::Rect2f& picture, cv::Size framebuffer,
                          float scale) {
    const auto in_framebuffer = [&](const cv::Rect2f& area) {
      cv::Rect pixels = cv::Rect2f(area.tl() * scale, area.size() * scale);
      pixels.y = framebuffer.height - pixels.br().y;
      return pixels;
    };
    const auto keep_within = [&](const cv::Rect& pixels) {
      glScissor(pixels.x, pixels.y, pixels.width, pixels.height);
    };
    clear_to(palette().surface);
    if (session_.switches().library) return;
    glEnable(GL_SCISSOR_TEST);
    for (const cv::Rect2f& area : {layout.large_board, layout.video}) {
      keep_within(in_framebuffer(area));
      if (!area.empty() && area != picture) clear_to(palette().stage);
    }
    if (const LiveView* view = session_.view(); view != nullptr && !in_framebuffer(picture).empty()) {
      // A photo is painted once, and may be shrunk or zoomed far.
      const bool is_by_cpu = is_software_ && !view->snapshot.frame.still && session_.viewport().zoom() == 1;
      (painter_.*(is_by_cpu ? &GlPainter::paint_page_by_cpu : &GlPainter::paint_page))(
          view->snapshot.frame.colour, view->list, in_framebuffer(picture));
    }
    glDisable(GL_SCISSOR_TEST);
  }

  void draw() {
    follow_fullscreen_switch();
    if (std::string title = session_.title(); title != title_) {
      glfwSetWindowTitle(window_, title.c_str());
      title_ = std::move(title);
    }
    cv::Size window;
    cv::Size framebuffer;
    glfwGetWindowSize(window_, &window.width, &window.height);
    glfwGetFramebufferSize(window_, &framebuffer.width, &framebuffer.height);
    if (window.empty() || framebuffer.empty()) return;
    const float framebuffer_scale = static_cast<float>(framebuffer.width) / static_cast<float>(window.width);
    follow_scale_and_theme(framebuffer_scale);
    if (!session_.switches().fullscreen) size_ = cv::Size2f(framebuffer) / content_scale_;
    if (first_size_.empty()) first_size_ = size_;

    ImGui_ImplOpenGL3_NewFrame();
    keyboard_.begin_frame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    timer_text_ = session_.timer_text();
    was_playing_ = session_.is_playing();
    const SourceSpec::Kind source = session_.capture_state().source.kind;
    const PanelLayout layout =
        lay_out_panels(window, {session_.switches().board, was_playing_, source != SourceSpec::Kind::kPuzzle,
                                session_.switches().home, session_.switches().library, hint_height_});
    const cv::Rect2f picture = draw_panels(layout);
    if (!picture.empty()) name_area("picture", picture);
    if (source == SourceSpec::Kind::kScreen && is_known_by_its_rim()) draw_own_rim(window);
    ImGui::Render();
    keyboard_.end_frame();
    paint_under_panels(layout, picture, framebuffer, framebuffer_scale);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
    session_.displayed();
    write_widget_map(keys_released_);
  }

  GLFWwindow* window_;
  Session& session_;

  GlPainter painter_;
  bool is_software_ = is_software_renderer();
  Toolbar toolbar_;
  BoardPanel board_panel_;
  LibraryPanel library_panel_;
  FinishPanel finish_panel_;
  DesktopTheme theme_;
  bool is_dark_ = true;
  Keyboard keyboard_{session_, toolbar_, library_panel_};
  Fonts fonts_;
  float content_scale_ = 0;
  long keys_released_ = 0;
  std::string title_;
  std::string timer_text_;  // these two as they were last drawn
  bool was_playing_ = false;
  float hint_height_ = 0;
  cv::Size first_size_;  // both at a content scale of 1, and not of the full screen
  cv::Size size_;
  cv::Rect windowed_;  // where to go back to from full screen
};

}  // namespace

bool run_gl_window(Session& session) {
  const cv::Size saved = session.settings().window;
  const GlWindow window = create_gl_window(
      saved.width >= kSmallestSize.width && saved.height >= kSmallestSize.height ? saved : kFirstSize);
  if (!window) return false;
  session.allow_play();
  session.start();
  MainWindow(window.get(), session).run();
  return true;
}

}  // namespace lens::ui
