lens_folder(pipeline FOLDERS base platform_quick puzzle solve coach judge vision read)
