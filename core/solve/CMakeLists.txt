lens_folder(solve FOLDERS puzzle)
