lens_folder(judge FOLDERS puzzle solve)
