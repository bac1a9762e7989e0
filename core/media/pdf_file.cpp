#include "media/pdf_file.hpp"

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <algorithm>
#include <mutex>
#include <opencv2/imgproc.hpp>

namespace lens {
namespace {

// 200 dots per inch leave 40 pixels for a cell of 5 mm. A page the size of one grid gets more, a poster
// fewer.
double dots_per_inch(const poppler::rectf& page_points) {
  constexpr double kShortestPx = 1200;
  constexpr double kLongestPx = 4800;
  const double inches = std::max(page_points.width(), page_points.height()) / 72;
  if (!(inches > 0) || !std::isfinite(inches)) throw std::runtime_error("the page is damaged");
  return std::clamp(200.0, kShortestPx / inches, kLongestPx / inches);
}

}  // namespace

PdfFile::PdfFile(const std::filesystem::path& file) {
  static std::once_flag once;
  std::call_once(once, [] { poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr); });
  document_.reset(poppler::document::load_from_file(file.string()));
  if (document_ && document_->is_locked())
    throw std::runtime_error("the PDF needs a password; save a copy without one");
  if (!document_ || document_->pages() < 1) throw std::runtime_error("the PDF is damaged");
}

int PdfFile::page_count() const {
  return document_->pages();
}

cv::Mat PdfFile::render(int page) const {
  const std::unique_ptr<poppler::page> sheet(document_->create_page(page - 1));
  if (!sheet) throw std::runtime_error("the page is damaged");
  poppler::page_renderer renderer;
  renderer.set_render_hint(poppler::page_renderer::antialiasing);
  renderer.set_render_hint(poppler::page_renderer::text_antialiasing);
  renderer.set_image_format(poppler::image::format_rgb24);
  const double dpi = dots_per_inch(sheet->page_rect());
  poppler::image image = renderer.render_page(sheet.get(), dpi, dpi);
  if (!image.is_valid()) throw std::runtime_error("the page is damaged");
  cv::Mat bgr;
  cv::cvtColor(cv::Mat(image.height(), image.width(), CV_8UC3, image.data(), image.bytes_per_row()), bgr,
               cv::COLOR_RGB2BGR);
  return bgr;
}

}  // namespace lens
