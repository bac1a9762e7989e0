lens_library(ui
  SOURCES session.cpp status_line.cpp cell_editor.cpp counters.cpp basic_window.cpp
          gl_context.cpp gl_objects.cpp gl_painter.cpp gl_window.cpp theme.cpp widgets.cpp
          toolbar.cpp source_menu.cpp video_panel.cpp board_panel.cpp help_panel.cpp
  USES lens_runtime glad imgui_backends opencv_highgui)
target_include_directories(lens_ui PUBLIC ${PROJECT_SOURCE_DIR})
lens_embed(lens_ui icon_font ${LENS_FONT_ICONS})
foreach(shader frame.vert frame.frag ink.vert ink.frag)
  string(REPLACE . _ name ${shader})
  lens_embed(lens_ui ${name} ${PROJECT_SOURCE_DIR}/shaders/${shader})
endforeach()
