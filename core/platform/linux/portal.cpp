#include "platform/linux/portal.hpp"

#include "platform/desktop.hpp"

namespace lens {

Portal::Portal(std::string missing)
    : missing_(std::move(missing)), context_(g_main_context_new(), [](GMainContext* context) {
        g_main_context_pop_thread_default(context);
        g_main_context_unref(context);
      }) {
  g_main_context_push_thread_default(context_.get());
  // Without a bus, libportal would end the program.
  GDBusConnection* bus = g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr);
  if (bus == nullptr) throw std::runtime_error(missing_);
  g_dbus_connection_set_exit_on_close(bus, FALSE);
  bus_ = {bus, g_object_unref};
  portal_ = {xdp_portal_new(), g_object_unref};
}

std::uint32_t Portal::source_types() const {
  GVariant* reply = g_dbus_connection_call_sync(
      bus_.get(), "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
      "org.freedesktop.DBus.Properties", "Get",
      g_variant_new("(ss)", "org.freedesktop.portal.ScreenCast", "AvailableSourceTypes"),
      G_VARIANT_TYPE("(v)"), G_DBUS_CALL_FLAGS_NONE, -1, nullptr, nullptr);
  if (reply == nullptr) return XDP_OUTPUT_MONITOR;
  GVariant* types = nullptr;
  g_variant_get(reply, "(v)", &types);
  const std::uint32_t bits = g_variant_get_uint32(types);
  g_variant_unref(types);
  g_variant_unref(reply);
  return bits;
}

std::shared_ptr<GAsyncResult> Portal::await(const Request& request, const std::stop_token& stop) {
  const std::shared_ptr<GCancellable> cancel(g_cancellable_new(), g_object_unref);
  std::shared_ptr<GAsyncResult> result;
  request(
      cancel.get(),
      [](GObject* /*source*/, GAsyncResult* ready, gpointer target) {
        *static_cast<std::shared_ptr<GAsyncResult>*>(target) = {g_object_ref(ready), g_object_unref};
      },
      &result);
  const std::stop_callback wake(stop, [&] { g_main_context_wakeup(context_.get()); });
  while (!result && !stop.stop_requested()) g_main_context_iteration(context_.get(), TRUE);
  if (!result) g_cancellable_cancel(cancel.get());  // which closes the dialog
  return stop.stop_requested() ? nullptr : result;
}

bool Portal::accepts(GError* error) const {
  if (error == nullptr) return true;
  const std::shared_ptr<GError> owner(error, g_error_free);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) != FALSE) return false;
  g_dbus_error_strip_remote_error(error);
  throw std::runtime_error(missing_ + " (" + error->message + ')');
}

std::optional<bool> desktop_prefers_dark() {
  constexpr int kPatienceMs = 1500;
  constexpr std::uint32_t kDarkScheme = 1;  // 0 is no preference, which desktops show as light
  GDBusConnection* bus = g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr);
  if (bus == nullptr) return std::nullopt;
  g_dbus_connection_set_exit_on_close(bus, FALSE);
  GVariant* value = g_dbus_connection_call_sync(
      bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
      "org.freedesktop.portal.Settings", "Read",
      g_variant_new("(ss)", "org.freedesktop.appearance", "color-scheme"), G_VARIANT_TYPE("(v)"),
      G_DBUS_CALL_FLAGS_NONE, kPatienceMs, nullptr, nullptr);
  g_object_unref(bus);
  if (value == nullptr) return std::nullopt;
  std::shared_ptr<GVariant> inner(value, g_variant_unref);
  // The reply is a tuple of a variant in a variant.
  while (g_variant_is_container(inner.get()) != FALSE && g_variant_n_children(inner.get()) > 0)
    inner = {g_variant_get_child_value(inner.get(), 0), g_variant_unref};
  if (g_variant_is_of_type(inner.get(), G_VARIANT_TYPE_UINT32) == FALSE) return std::nullopt;
  return g_variant_get_uint32(inner.get()) == kDarkScheme;
}

std::optional<std::filesystem::path> choose_file(const std::stop_token& stop) {
  Portal portal(
      "The desktop offers no file chooser; install xdg-desktop-portal, or drop the file on the window");
  const auto result = portal.await(
      [&](GCancellable* cancel, GAsyncReadyCallback done, gpointer target) {
        xdp_portal_open_file(portal.get(), nullptr, "Open a puzzle, picture, PDF or video", nullptr, nullptr,
                             nullptr, XDP_OPEN_FILE_FLAG_NONE, cancel, done, target);
      },
      stop);
  if (!result) return std::nullopt;
  GError* error = nullptr;
  GVariant* answer = xdp_portal_open_file_finish(portal.get(), result.get(), &error);
  // GTK's chooser answers Escape with "ended in some other way", which libportal calls a failure.
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_FAILED) != FALSE) error->code = G_IO_ERROR_CANCELLED;
  if (!portal.accepts(error)) return std::nullopt;
  const std::shared_ptr<GVariant> owner(answer, g_variant_unref);
  const char** addresses = nullptr;
  if (g_variant_lookup(answer, "uris", "^a&s", &addresses) == FALSE) return std::nullopt;
  const std::shared_ptr<char> path(
      addresses[0] != nullptr ? g_filename_from_uri(addresses[0], nullptr, nullptr) : nullptr, g_free);
  g_free(static_cast<void*>(addresses));
  if (!path) throw std::runtime_error("Only a file on this computer can be opened");
  return path.get();
}

}  // namespace lens
