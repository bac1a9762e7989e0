lens_folder(typeface LIBRARIES opencv_core opencv_imgproc Freetype::Freetype)
lens_embed(lens_typeface regular_font ${LENS_FONT_REGULAR})
lens_embed(lens_typeface bold_font ${LENS_FONT_BOLD})
