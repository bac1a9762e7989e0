lens_folder(ui/windows FOLDERS ${core_folders} ui/model ui/gl ui/panels LIBRARIES opencv_highgui)
