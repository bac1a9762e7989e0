lens_folder(puzzle LIBRARIES fmt::fmt)
