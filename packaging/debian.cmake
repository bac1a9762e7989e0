# What `cpack` puts into a .deb besides the installed files.
set(CPACK_GENERATOR DEB)
# Debian requires an address. The project has none, so this one is in a reserved domain.
set(CPACK_PACKAGE_CONTACT "The Sudoku Lens maintainers <maintainers@sudoku-lens.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "check, hint at or solve a sudoku held up to the webcam")
set(CPACK_PACKAGE_DESCRIPTION [[
Sudoku Lens draws a puzzle's solution onto its page in live video, or checks
pencil work and gives a hint. It also solves photos, PDFs and video files.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded while running, so that dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
# An OpenGL driver, opening links and files, pasting pictures, reading headings, and the standard fonts that PDFs do not bring along.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, xdg-utils, xdg-desktop-portal, xclip | wl-clipboard, libtesseract5, tesseract-ocr-eng, fonts-urw-base35 | fonts-liberation2")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bash-completion)
include(CPack)
