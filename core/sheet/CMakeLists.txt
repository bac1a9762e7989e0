lens_folder(sheet FOLDERS puzzle LIBRARIES PkgConfig::PangoCairo)
