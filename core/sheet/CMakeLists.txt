lens_optimise_lightly()
lens_folder(sheet FOLDERS puzzle coach LIBRARIES PkgConfig::PangoCairo)
