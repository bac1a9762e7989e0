lens_folder(synth FOLDERS puzzle solve typeface vision LIBRARIES opencv_imgcodecs)
