lens_folder(overlay FOLDERS base puzzle solve coach judge typeface vision read pipeline)
