#include "media/picture_codecs.hpp"

// What the program looks up in this module.
extern "C" {
const lens::PictureCodecs* lens_picture_codecs = &lens::kPictureCodecs;
}
