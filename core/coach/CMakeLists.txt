lens_folder(coach FOLDERS puzzle solve)
