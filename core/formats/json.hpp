#pragma once

#include <nlohmann/json.hpp>

namespace lens {

// It keeps its fields in the order that they were set.
using Json = nlohmann::ordered_json;

// For JSON from outside. Throws std::runtime_error if it is not valid, or is nested more than 32 deep.
Json parse_untrusted_json(std::string_view text);

// A field that may be missing or null, and is then empty. Each throws std::runtime_error if it has another
// type.
std::string text_field(const Json& object, const char* key);
const Json& array_field(const Json& object, const char* key);
std::string text_or_number_field(const Json& object, const char* key);

// A number of a drawing, kept within 360 either way.
float bounded_length(const Json& number);
// The same, or `otherwise` if the field is no number.
float length_field(const Json& object, const char* key, float otherwise);
// With three decimals at most, which a float made double does not have.
double short_number(float length);

// From 0 to `largest`. Throws std::runtime_error, which names `key`, for anything else.
int small_number(const Json& value, const char* key, int largest = 9999);

}  // namespace lens
