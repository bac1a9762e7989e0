lens_folder(pipeline FOLDERS base puzzle solve coach judge vision read)
