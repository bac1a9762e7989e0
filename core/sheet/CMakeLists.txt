lens_optimise_lightly()
lens_folder(sheet FOLDERS puzzle LIBRARIES PkgConfig::PangoCairo)
