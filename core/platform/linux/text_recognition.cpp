#include "platform/text_recognition.hpp"

#include <dlfcn.h>
#include <tesseract/capi.h>

namespace lens {
namespace {

// Linking it would load its thirty libraries at every start, though few pages need them.
void* tesseract_library() {
  static void* const library = dlopen(LENS_TESSERACT_SONAME, RTLD_LAZY);
  return library;
}

template <typename Function>
Function* tesseract_function(const char* name) {
  return reinterpret_cast<Function*>(dlsym(tesseract_library(), name));
}

}  // namespace

#define LENS_TESSERACT(function) tesseract_function<decltype(function)>(#function)

struct TextRecogniser::Engine {
  std::shared_ptr<TessBaseAPI> api;  // null if it cannot be had

  Engine() {
    if (tesseract_library() == nullptr) return;
    api = {LENS_TESSERACT(TessBaseAPICreate)(), LENS_TESSERACT(TessBaseAPIDelete)};
    LENS_TESSERACT(TessBaseAPISetVariable)(api.get(), "debug_file", "/dev/null");
    if (LENS_TESSERACT(TessBaseAPIInit3)(api.get(), nullptr, "eng") != 0) api.reset();
  }
};

std::optional<TextRecogniser::Text> TextRecogniser::read(const cv::Mat& block) {
  if (!engine_) engine_ = std::make_shared<Engine>();
  TessBaseAPI* api = engine_->api.get();
  if (api == nullptr) return std::nullopt;
  // Its own threads would take the cores from the video.
  if (auto* limit_threads = tesseract_function<void(int)>("omp_set_max_active_levels")) limit_threads(0);
  LENS_TESSERACT(TessBaseAPISetPageSegMode)(api, tesseract::PSM_SINGLE_BLOCK);
  LENS_TESSERACT(TessBaseAPISetImage)
  (api, block.data, block.cols, block.rows, 1, static_cast<int>(block.step));
  const std::shared_ptr<const char> words(LENS_TESSERACT(TessBaseAPIGetUTF8Text)(api),
                                          LENS_TESSERACT(TessDeleteText));
  return words ? Text{words.get(), LENS_TESSERACT(TessBaseAPIMeanTextConf)(api)} : Text{};
}

}  // namespace lens
