#pragma once

#include <filesystem>

// The user's folders, as the XDG specifications name them. None is created.
namespace lens {

std::filesystem::path home_folder();
std::filesystem::path config_home();
std::filesystem::path data_home();
std::filesystem::path videos_folder();
std::filesystem::path pictures_folder();
std::filesystem::path documents_folder();

}  // namespace lens
