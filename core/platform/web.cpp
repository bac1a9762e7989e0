#include "platform/web.hpp"

#include <curl/curl.h>

#include <memory>

namespace lens {
namespace {

struct Transfer {
  std::size_t most_bytes;
  const std::stop_token& stop;
  std::string body;
  bool is_too_large = false;
};

std::size_t receive(char* bytes, std::size_t /*size*/, std::size_t count, Transfer* transfer) {
  transfer->is_too_large = transfer->body.size() + count > transfer->most_bytes;
  if (transfer->is_too_large) return 0;
  transfer->body.append(bytes, count);
  return count;
}

int should_stop(Transfer* transfer, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/,
                curl_off_t /*sent*/) {
  return transfer->stop.stop_requested() ? 1 : 0;
}

}  // namespace

WebAnswer web_get(const std::string& url, const WebLimits& limits, const std::stop_token& stop) {
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
  CURL* curl = handle.get();
  Transfer transfer{limits.bytes, stop};
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "sudoku-lens");
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, limits.seconds);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L);  // so that a stop does not wait for the lookup of a name
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, should_stop);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);
  if (const CURLcode result = curl_easy_perform(curl); result != CURLE_OK)
    return {.failure = transfer.is_too_large ? "its answer is too large" : curl_easy_strerror(result)};
  WebAnswer answer{.body = std::move(transfer.body)};
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &answer.status);
  return answer;
}

std::string with_percent_escapes(std::string_view text) {
  const std::unique_ptr<char, decltype(&curl_free)> escaped(
      curl_easy_escape(nullptr, std::string(text).c_str(), static_cast<int>(text.size())), curl_free);
  return escaped ? escaped.get() : "";
}

}  // namespace lens
