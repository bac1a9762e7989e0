lens_library(ui
  SOURCES session.cpp session_sources.cpp status_line.cpp tutor.cpp exporter.cpp counters.cpp
          cell_editor.cpp edit_history.cpp layout_edits.cpp basic_window.cpp
          gl_context.cpp gl_objects.cpp gl_painter.cpp gl_window.cpp theme.cpp widgets.cpp
          toolbar.cpp source_menu.cpp video_panel.cpp coach_bar.cpp mode_offer.cpp
          board_panel.cpp board_view.cpp board_menus.cpp help_panel.cpp
  USES lens_runtime lens_imgui PkgConfig::Epoxy opencv_highgui)
target_include_directories(lens_ui PUBLIC ${PROJECT_SOURCE_DIR})
lens_embed(lens_ui icon_font ${LENS_FONT_ICONS})
foreach(shader frame.vert frame.frag ink.vert ink.frag)
  string(REPLACE . _ name ${shader})
  lens_embed(lens_ui ${name} ${PROJECT_SOURCE_DIR}/shaders/${shader})
endforeach()
