lens_folder(pipeline FOLDERS base platform puzzle solve coach judge vision read)
