#include "media/stream_url.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <opencv2/core.hpp>
#include <vector>

namespace lens {
namespace {

// A pasted URL may have blanks or a quote before it.
std::string_view trimmed(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\"'<"), text.size()));
}

// What follows the scheme, also where that is left out or mistyped. Empty for the path of a file.
std::string_view address_in(std::string_view text) {
  constexpr std::array kSchemes = {"http", "https", "rtsp", "rtsps", "rtmp", "file"};
  std::string_view rest = trimmed(text);
  if (is_stream_url(rest)) return rest.substr(rest.find("://") + 3);
  const std::string word = cv::toLowerCase(std::string(rest.substr(0, rest.find_first_of(":/"))));
  if (std::ranges::count(kSchemes, word) > 0)
    rest.remove_prefix(std::min(rest.find_first_not_of(":/", word.size()), rest.size()));
  // It starts with NAME:, HOST: or a dotted HOST/, which no file or folder here is called.
  const std::size_t end = rest.find_first_of(":/?");
  if (end == std::string_view::npos || (rest[end] != ':' && rest.find('.') > end)) return {};
  std::error_code ignored;
  if (std::filesystem::exists(text.substr(0, text.find_first_of("/\\")), ignored)) return {};
  return rest;
}

// What follows the scheme, up to the path.
std::string_view authority_of(std::string_view address) {
  return address.substr(0, address.find_first_of("/?"));
}

// Whether what follows the scheme starts with name:text, where the text is not a port.
bool starts_with_password(std::string_view address) {
  constexpr std::size_t kPortDigits = 5;
  const std::string_view authority = authority_of(address);
  const std::size_t colon = authority.find(':');
  if (authority.starts_with('[') || colon == std::string_view::npos) return false;
  const std::string_view text = authority.substr(colon + 1);
  return text.size() > kPortDigits || text.find_first_not_of("0123456789") != std::string_view::npos;
}

// Which characters are the value of a parameter whose name ends like a secret's.
std::vector<bool> secret_values(std::string_view address) {
  constexpr std::array kEndings = {
      "pass=", "password=", "passwd=", "passphrase=", "pas=", "pwd=",  "pw=",       "psw=",
      "?p=",   "&p=",       "token=",  "secret=",     "key=", "auth=", "passcode=", "pin="};
  const std::string lower = cv::toLowerCase(std::string(address));
  std::vector<bool> secret(address.size());
  for (std::size_t at = 1; at < address.size(); ++at) {
    const std::string_view before(lower.data(), at);
    secret[at] =
        address[at] != '&' &&
        (secret[at - 1] || std::ranges::any_of(kEndings, [&](auto end) { return before.ends_with(end); }));
  }
  return secret;
}

}  // namespace

bool is_stream_url(std::string_view source) {
  const std::size_t end = source.find("://");
  return end != std::string_view::npos && end > 1 && source.find_first_of("/ .") > end &&
         !source.starts_with("file:");
}

std::string without_credentials(std::string_view url) {
  const std::string_view address = address_in(url);
  std::string shown(url.substr(0, url.size() - address.size()));
  const std::vector<bool> secret = secret_values(address);
  // A password may hold a / or an @, so all up to the last @ goes.
  const bool has_password = starts_with_password(address);
  // Before any colon, an @ in the path is part of the path.
  const std::size_t path = authority_of(address).size();
  const std::size_t colon = address.find(':');
  std::size_t host = 0;
  for (std::size_t at = 0; at < address.size(); ++at) {
    if (address[at] == '@' && (has_password || at < path || (at > colon && !secret[at]))) host = at + 1;
  }
  for (std::size_t at = host; at < address.size(); ++at) {
    if (!secret[at]) shown += address[at];
    if (secret[at] && !secret[at - 1]) shown += "***";
  }
  return shown;
}

bool may_hold_password(std::string_view url) {
  const std::string_view address = address_in(url);
  // admin:1234 is more likely a name and a password than a host and a port, until a path follows.
  const std::size_t mark = address.find_first_of(":.[");
  const bool may_be_pin = authority_of(address) == address && mark < address.size() && address[mark] == ':';
  return without_credentials(url) != url || starts_with_password(address) || may_be_pin;
}

}  // namespace lens
