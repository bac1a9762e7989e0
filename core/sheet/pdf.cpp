#include "sheet/pdf.hpp"

#include <cairo-pdf.h>

#include <memory>
#include <stdexcept>

namespace lens {

std::string pdf_of(const std::function<void(cairo_t*)>& print) {
  std::string bytes;
  const auto append = [](void* target, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(target)->append(data, data + length);
    return CAIRO_STATUS_SUCCESS;
  };
  const std::shared_ptr<cairo_surface_t> surface(
      cairo_pdf_surface_create_for_stream(append, &bytes, kPageWidth, kPageHeight), cairo_surface_destroy);
  const std::shared_ptr<cairo_t> cairo(cairo_create(surface.get()), cairo_destroy);
  print(cairo.get());
  cairo_surface_finish(surface.get());
  for (const cairo_status_t status : {cairo_status(cairo.get()), cairo_surface_status(surface.get())}) {
    if (status != CAIRO_STATUS_SUCCESS)
      throw std::runtime_error(std::string("cannot draw the sheet: ") + cairo_status_to_string(status));
  }
  return bytes;
}

}  // namespace lens
