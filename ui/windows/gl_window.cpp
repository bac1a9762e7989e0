#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "ui/gl/gl_context.hpp"
#include "ui/panels/board_menus.hpp"
#include "ui/panels/board_panel.hpp"
#include "ui/panels/coach_bar.hpp"
#include "ui/panels/help_panel.hpp"
#include "ui/panels/mode_offer.hpp"
#include "ui/panels/toolbar.hpp"
#include "ui/panels/video_panel.hpp"
#include "ui/windows/windows.hpp"

namespace lens::ui {
namespace {

const cv::Size kFirstSize(1408, 739);  // leaves 16:9 for the video
const cv::Size kSmallestSize(480, 400);

struct Panels {
  cv::Rect2f toolbar;
  cv::Rect2f video;
  cv::Rect2f board;  // empty if hidden
  cv::Rect2f coach;
};

Panels lay_out(cv::Size2f window, bool show_board) {
  const float top = dp(Toolbar::kHeightDp);
  const float bottom = window.height - coach_bar_height(window.width);
  Panels panels{.toolbar = {0, 0, window.width, top},
                .video = {0, top, window.width, bottom - top},
                .coach = {0, bottom, window.width, window.height - bottom}};
  if (!show_board) return panels;
  if (window.height > 1.1F * window.width) {
    panels.video.height = std::round(panels.video.height / 2);
    panels.board = {cv::Point2f(0, panels.video.br().y), cv::Point2f(window.width, bottom)};
  } else {
    panels.video.width -= std::round(std::clamp(window.width * 0.2273F, dp(210), dp(520)));
    panels.board = {cv::Point2f(panels.video.width, top), cv::Point2f(window.width, bottom)};
  }
  return panels;
}

// A held mouse button also makes Dear ImGui want the keyboard, but then nobody is typing.
bool is_typing() {
  return ImGui::GetIO().WantCaptureKeyboard && !ImGui::IsAnyMouseDown();
}

class MainWindow {
 public:
  MainWindow(GLFWwindow* window, Session& session) : window_(window), session_(session) {
    // Dear ImGui's back end passes events on to the callbacks that were there before it.
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int, int action, int mods) {
      if (action != GLFW_RELEASE) self(w).on_key(key, mods);
    });
    glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) {
      if (character < 128 && !is_typing()) self(w).session_.type(static_cast<char>(character));
    });
    glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
      if (count > 0) self(w).session_.sources().open_dropped(paths[0]);
    });
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    glfwSwapInterval(1);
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
    constexpr int kFramesToSettle = 2;  // Dear ImGui lays out a new popup over a few frames
    glfwShowWindow(window_);
    int frames_owed = kFramesToSettle;
    while (glfwWindowShouldClose(window_) == GLFW_FALSE && !session_.should_quit()) {
      const double patience = frames_owed > 0 ? kSettleSeconds : kIdleSeconds;
      const double deadline = now_seconds() + patience;
      glfwWaitEventsTimeout(patience);
      const bool woken = now_seconds() < deadline;
      const bool has_timer =
          session_.notice() || session_.recorder() != nullptr || ImGui::GetIO().WantTextInput;
      const bool has_new_view = session_.update();
      if (woken || has_new_view || has_timer || frames_owed > 0 || session_.title() != title_) draw();
      frames_owed = woken ? kFramesToSettle : std::max(0, frames_owed - 1);
    }
    if (size_ != first_size_) session_.settings().window = size_;
  }

 private:
  static MainWindow& self(GLFWwindow* window) {
    return *static_cast<MainWindow*>(glfwGetWindowUserPointer(window));
  }

  void on_shortcut(int key) {
    // By the letter on the key, if it is a Latin one; GLFW's codes go by its place on a US keyboard.
    const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
    const int letter = name != nullptr && name[0] >= 'a' && name[0] <= 'z' ? std::toupper(name[0]) : key;
    if (letter == 'Z') session_.perform(Action::kUndo);
    if (letter == 'C') copy_puzzle(session_);
    if (letter == 'S') save_puzzle(session_);
    if (letter == 'V') paste_puzzle(session_);
  }

  void on_key(int key, int mods) {
    if (is_typing()) return taps_.note_press(key);
    if ((mods & GLFW_MOD_CONTROL) != 0) return on_shortcut(key);
    if (session_.capture_state().controls.pages > 0 && (key == GLFW_KEY_PAGE_UP || key == GLFW_KEY_PAGE_DOWN))
      session_.perform(key == GLFW_KEY_PAGE_UP ? Action::kPageBack : Action::kStep);
    CellEditor& editor = session_.editor();
    if (key == GLFW_KEY_BACKSPACE || key == GLFW_KEY_DELETE) session_.edit(&CellEditor::erase);
    if (key == GLFW_KEY_TAB && editor.selection() && !editor.edits_layout())
      editor.set_tool(editor.tool() == CellEditor::Tool::kGiven ? CellEditor::Tool::kEntry
                                                                : CellEditor::Tool::kGiven);
    const cv::Point step(static_cast<int>(key == GLFW_KEY_RIGHT) - static_cast<int>(key == GLFW_KEY_LEFT),
                         static_cast<int>(key == GLFW_KEY_DOWN) - static_cast<int>(key == GLFW_KEY_UP));
    if (step != cv::Point()) editor.move_selection(step);
    if (key != GLFW_KEY_ESCAPE) return;
    if (session_.switches().help) {
      session_.perform(Action::kHelp);
    } else if (editor.selection() || editor.edits_layout()) {
      editor.finish();
    } else if (session_.switches().fullscreen) {
      session_.perform(Action::kFullscreen);
    }
  }

  void follow_fullscreen_switch() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr || session_.switches().fullscreen == (glfwGetWindowMonitor(window_) != nullptr))
      return;
    if (session_.switches().fullscreen) {
      glfwGetWindowPos(window_, &windowed_.x, &windowed_.y);
      glfwGetWindowSize(window_, &windowed_.width, &windowed_.height);
      const GLFWvidmode* mode = glfwGetVideoMode(monitor);
      glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
      glfwSetWindowMonitor(window_, nullptr, windowed_.x, windowed_.y, windowed_.width, windowed_.height, 0);
    }
  }

  void follow_screen_scale(float framebuffer_scale) {
    float content_scale = 1;
    glfwGetWindowContentScale(window_, &content_scale, nullptr);
    if (std::exchange(content_scale_, content_scale) == content_scale) return;
    fonts_ = apply_theme(content_scale, framebuffer_scale);
    const cv::Size smallest = cv::Size2f(kSmallestSize) * (content_scale / framebuffer_scale);
    glfwSetWindowSizeLimits(window_, smallest.width, smallest.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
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
    follow_screen_scale(framebuffer_scale);
    if (!session_.switches().fullscreen) size_ = cv::Size2f(framebuffer) / content_scale_;
    if (first_size_.empty()) first_size_ = size_;

    ImGui_ImplOpenGL3_NewFrame();
    taps_.begin_frame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    const Panels layout = lay_out(window, session_.switches().board);
    toolbar_.draw(session_, layout.toolbar);
    draw_video_panel(session_, painter_, layout.video);
    draw_coach_bar(session_, fonts_, layout.coach);
    if (!layout.board.empty()) board_panel_.draw(session_, fonts_, layout.board);
    if (session_.switches().help) {
      draw_help_panel(session_, fonts_);
    } else if (!session_.tutor().mode()) {
      draw_mode_offer(session_, fonts_, layout.video | layout.board);
    }
    ImGui::Render();
    taps_.end_frame();

    const ImVec4 stage = ImGui::ColorConvertU32ToFloat4(colours::kStage);
    glClearColor(stage.x, stage.y, stage.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (const LiveView* view = session_.view()) {
      const cv::Mat& frame = view->snapshot.frame.colour;
      const cv::Rect2f area = fit_frame(frame.size(), layout.video);
      cv::Rect viewport = cv::Rect2f(area.tl() * framebuffer_scale, area.size() * framebuffer_scale);
      viewport.y = framebuffer.height - viewport.br().y;
      painter_.paint_page(frame, view->list, viewport);
    }
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
    session_.displayed();
  }

  GLFWwindow* window_;
  Session& session_;
  KeyTaps taps_;
  GlPainter painter_;
  Toolbar toolbar_;
  BoardPanel board_panel_;
  Fonts fonts_;
  float content_scale_ = 0;
  std::string title_;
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
  session.start();
  MainWindow(window.get(), session).run();
  return true;
}

}  // namespace lens::ui
