#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "ui/board_panel.hpp"
#include "ui/gl_context.hpp"
#include "ui/help_panel.hpp"
#include "ui/toolbar.hpp"
#include "ui/video_panel.hpp"
#include "ui/windows.hpp"

namespace lens::ui {
namespace {

const cv::Size kFirstSize(1408, 659);  // leaves 16:9 for the video
const cv::Size kSmallestSize(480, 320);

struct Layout {
  cv::Rect2f toolbar;
  cv::Rect2f video;
  cv::Rect2f board;  // empty if hidden
};

Layout lay_out(cv::Size2f window, bool show_board) {
  const float top = dp(Toolbar::kHeightDp);
  if (show_board && window.height > 1.1F * window.width) {
    const float board = std::round(0.5F * (window.height - top));
    return {.toolbar = {0, 0, window.width, top},
            .video = {0, top, window.width, window.height - top - board},
            .board = {0, window.height - board, window.width, board}};
  }
  const float board = show_board ? std::round(std::clamp(window.width * 0.2273F, dp(210), dp(420))) : 0;
  return {.toolbar = {0, 0, window.width, top},
          .video = {0, top, window.width - board, window.height - top},
          .board = {window.width - board, top, board, window.height - top}};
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
      if (count > 0) self(w).session_.open(SourceSpec::parse(paths[0]));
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
  }

 private:
  static MainWindow& self(GLFWwindow* window) {
    return *static_cast<MainWindow*>(glfwGetWindowUserPointer(window));
  }

  void on_key(int key, int mods) {
    if (is_typing()) return;
    if (key == GLFW_KEY_Z && (mods & GLFW_MOD_CONTROL) != 0) session_.perform(Action::kUndo);
    if (key == GLFW_KEY_BACKSPACE || key == GLFW_KEY_DELETE) session_.correct_selected_cell(0);
    const cv::Point step(static_cast<int>(key == GLFW_KEY_RIGHT) - static_cast<int>(key == GLFW_KEY_LEFT),
                         static_cast<int>(key == GLFW_KEY_DOWN) - static_cast<int>(key == GLFW_KEY_UP));
    if (const KeptPage* page = session_.board())
      session_.editor().move_selection(step, page->grid.lines.mesh.size());
    if (key != GLFW_KEY_ESCAPE) return;
    if (session_.switches().help) {
      session_.perform(Action::kHelp);
    } else if (session_.editor().selection()) {
      session_.editor().deselect();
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
    ImGui_ImplOpenGL3_DestroyDeviceObjects();  // made again, with the new fonts, for the next frame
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

    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    const Layout layout = lay_out(window, session_.switches().board);
    toolbar_.draw(session_, layout.toolbar);
    draw_video_panel(session_, painter_, fonts_, layout.video);
    if (!layout.board.empty()) board_panel_.draw(session_, fonts_, layout.board);
    if (session_.switches().help) draw_help_panel(session_, fonts_);
    ImGui::Render();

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
  GlPainter painter_;
  Toolbar toolbar_;
  BoardPanel board_panel_;
  Fonts fonts_;
  float content_scale_ = 0;
  std::string title_;
  cv::Rect windowed_;  // where to go back to from full screen
};

}  // namespace

bool run_gl_window(Session& session) {
  const GlWindow window = create_gl_window(kFirstSize);
  if (!window) return false;
  session.start();
  MainWindow(window.get(), session).run();
  return true;
}

}  // namespace lens::ui
