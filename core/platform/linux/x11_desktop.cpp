#include "platform/linux/x11_desktop.hpp"

#include <unistd.h>
#include <xcb/composite.h>
#include <xcb/randr.h>

#include <cstring>
#include <opencv2/imgproc.hpp>

namespace lens {
namespace {

// Null if the server refuses.
template <auto Request, auto Reply, typename... Arguments>
auto ask_server(const std::shared_ptr<xcb_connection_t>& connection, Arguments... arguments) {
  xcb_generic_error_t* error = nullptr;
  auto* reply = Reply(connection.get(), Request(connection.get(), arguments...), &error);
  std::free(error);
  return std::unique_ptr<std::remove_pointer_t<decltype(reply)>, void (*)(void*)>(reply, std::free);
}

}  // namespace

X11Desktop::X11Desktop() {
  int screen = 0;
  connection_ = {xcb_connect(nullptr, &screen), xcb_disconnect};
  if (xcb_connection_has_error(connection_.get()) != 0) throw std::runtime_error("there is no display");
  xcb_screen_iterator_t screens = xcb_setup_roots_iterator(xcb_get_setup(connection_.get()));
  for (; screen > 0; --screen) xcb_screen_next(&screens);
  root_ = screens.data->root;
}

std::vector<cv::Rect> X11Desktop::monitors() const {
  std::vector<cv::Rect> areas;
  // Asking for an extension that is missing would close the connection.
  if (xcb_get_extension_data(connection_.get(), &xcb_randr_id)->present == 0) return areas;
  const auto reply = ask_server<xcb_randr_get_monitors, xcb_randr_get_monitors_reply>(connection_, root_, 1);
  if (!reply) return areas;
  for (auto each = xcb_randr_get_monitors_monitors_iterator(reply.get()); each.rem > 0;
       xcb_randr_monitor_info_next(&each))
    areas.emplace_back(each.data->x, each.data->y, each.data->width, each.data->height);
  return areas;
}

std::vector<xcb_window_t> X11Desktop::windows() const {
  std::vector<xcb_window_t> clients;
  for (const xcb_window_t frame : children_of(root_)) {
    const xcb_window_t client = area_of(frame).empty() ? 0 : client_in(frame);
    if (client != 0 && !is_own(client) && !title_of(client).empty()) clients.insert(clients.begin(), client);
  }
  return clients;
}

std::string X11Desktop::title_of(xcb_window_t window) const {
  const std::string title = property_of(window, "_NET_WM_NAME");
  return title.empty() ? property_of(window, "WM_NAME") : title;
}

cv::Rect X11Desktop::area_of(xcb_window_t window) const {
  const auto state =
      ask_server<xcb_get_window_attributes, xcb_get_window_attributes_reply>(connection_, window);
  if (!state || state->map_state != XCB_MAP_STATE_VIEWABLE || state->_class == XCB_WINDOW_CLASS_INPUT_ONLY)
    return {};
  const auto area = ask_server<xcb_get_geometry, xcb_get_geometry_reply>(connection_, window);
  return area
             ? cv::Rect(area->x + area->border_width, area->y + area->border_width, area->width, area->height)
             : cv::Rect();
}

void X11Desktop::mark_own_windows(cv::Mat& mask, cv::Point origin) const {
  cv::Mat shown = cv::Mat::zeros(mask.size(), CV_8U);
  for (const xcb_window_t frame : children_of(root_)) {
    const cv::Rect area = (area_of(frame) - origin) & cv::Rect({}, mask.size());
    // A window without a client, such as a compositor's, covers nothing for sure.
    if (const xcb_window_t client = area.empty() ? 0 : client_in(frame))
      shown(area) = is_own(client) ? 255 : 0;
  }
  mask |= shown;
}

void X11Desktop::keep_pixels_of(xcb_window_t window) const {
  if (xcb_get_extension_data(connection_.get(), &xcb_composite_id)->present == 0)
    throw std::runtime_error("this X server cannot show a single window; choose the whole screen");
  ask_server<xcb_composite_query_version, xcb_composite_query_version_reply>(connection_, 0, 2);
  xcb_composite_redirect_window(connection_.get(), window, XCB_COMPOSITE_REDIRECT_AUTOMATIC);
}

cv::Mat X11Desktop::pixels_of(xcb_window_t window, const cv::Rect& area) const {
  xcb_drawable_t drawable = window;
  if (window != root_) {
    drawable = xcb_generate_id(connection_.get());
    xcb_composite_name_window_pixmap(connection_.get(), window, drawable);
  }
  const auto image = ask_server<xcb_get_image, xcb_get_image_reply>(
      connection_, XCB_IMAGE_FORMAT_Z_PIXMAP, drawable, area.x, area.y, area.width, area.height, ~0U);
  if (window != root_) xcb_free_pixmap(connection_.get(), drawable);
  if (!image || area.empty()) return {};
  if ((image->depth != 24 && image->depth != 32) || xcb_get_image_data_length(image.get()) != 4 * area.area())
    throw std::runtime_error("only a screen with 8 bits a colour can be read");
  cv::Mat bgr;
  cv::cvtColor(cv::Mat(area.size(), CV_8UC4, xcb_get_image_data(image.get())), bgr, cv::COLOR_BGRA2BGR);
  return bgr;
}

std::vector<xcb_window_t> X11Desktop::children_of(xcb_window_t window) const {
  const auto tree = ask_server<xcb_query_tree, xcb_query_tree_reply>(connection_, window);
  if (!tree) return {};
  const xcb_window_t* children = xcb_query_tree_children(tree.get());
  return {children, children + tree->children_len};
}

xcb_window_t X11Desktop::client_in(xcb_window_t frame, int depth) const {
  constexpr int kDeepest = 2;
  for (const xcb_window_t child : depth < kDeepest ? children_of(frame) : std::vector<xcb_window_t>()) {
    if (const xcb_window_t client = client_in(child, depth + 1);
        client != 0 && !property_of(client, "WM_STATE").empty())
      return client;
  }
  return property_of(frame, "WM_CLASS").empty() && property_of(frame, "_NET_WM_PID").empty() ? 0 : frame;
}

bool X11Desktop::is_own(xcb_window_t client) const {
  const std::string bytes = property_of(client, "_NET_WM_PID");
  const std::int32_t own = getpid();
  return bytes.size() == sizeof own && std::memcmp(bytes.data(), &own, sizeof own) == 0;
}

std::string X11Desktop::property_of(xcb_window_t window, std::string_view name) const {
  constexpr int kMostWords = 128;
  const auto atom =
      ask_server<xcb_intern_atom, xcb_intern_atom_reply>(connection_, 1, name.size(), name.data());
  if (!atom || atom->atom == XCB_ATOM_NONE) return {};
  const auto value = ask_server<xcb_get_property, xcb_get_property_reply>(
      connection_, 0, window, atom->atom, XCB_GET_PROPERTY_TYPE_ANY, 0, kMostWords);
  return value ? std::string(static_cast<const char*>(xcb_get_property_value(value.get())),
                             xcb_get_property_value_length(value.get()))
               : "";
}

}  // namespace lens
