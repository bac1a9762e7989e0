lens_folder(ui/panels FOLDERS ${core_folders} ui/model ui/gl)
lens_embed(lens_ui_panels icon_font ${LENS_FONT_ICONS})
