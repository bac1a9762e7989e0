lens_folder(ui/model FOLDERS ${core_folders})
