#pragma once

#include "formats/json.hpp"

// Both throw std::runtime_error with the cause.
namespace lens::penpa {

// Base64 of raw deflate, of at most 2 MB. Whatever follows it is never looked at.
std::string inflated(std::string_view data);

// A line of JSON in which two letters stand for each common key.
Json expanded(std::string_view line);

}  // namespace lens::penpa
