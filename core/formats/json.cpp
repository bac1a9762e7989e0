#include "formats/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lens {

Json parse_untrusted_json(std::string_view text) {
  constexpr int kMaxDepth = 32;
  const auto limit_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kMaxDepth)
      throw std::runtime_error(fmt::format("it is nested more than {} deep", +kMaxDepth));
    return true;
  };
  Json json = Json::parse(text, limit_depth, false, true);
  if (json.is_discarded()) throw std::runtime_error("it is not valid JSON");
  return json;
}

std::string text_field(const Json& object, const char* key) {
  if (!object.contains(key) || object[key].is_null()) return {};
  if (!object[key].is_string()) throw std::runtime_error(fmt::format("`{}` must be a string", key));
  return object[key];
}

std::string text_or_number_field(const Json& object, const char* key) {
  return object.contains(key) && object[key].is_number() ? object[key].dump() : text_field(object, key);
}

float bounded_length(const Json& number) {
  constexpr double kLargest = 360;
  return static_cast<float>(std::clamp(number.get<double>(), -kLargest, kLargest));
}

float length_field(const Json& object, const char* key, float otherwise) {
  return object.contains(key) && object[key].is_number() ? bounded_length(object[key]) : otherwise;
}

double short_number(float length) {
  return std::round(length * 1000.0) / 1000;
}

int small_number(const Json& value, const char* key, int largest) {
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number < 0 || number > largest || number != std::floor(number))
    throw std::runtime_error(fmt::format("`{}` must be a small whole number", key));
  return static_cast<int>(number);
}

const Json& array_field(const Json& object, const char* key) {
  static const Json none = Json::array();
  if (!object.contains(key) || object[key].is_null()) return none;
  if (!object[key].is_array()) throw std::runtime_error(fmt::format("`{}` must be an array", key));
  return object[key];
}

}  // namespace lens
