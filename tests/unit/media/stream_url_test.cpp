#include "media/stream_url.hpp"

#include <doctest/doctest.h>

#include "media/files.hpp"
#include "runtime/source.hpp"
#include "support/process.hpp"

namespace lens::test {

TEST_CASE("stream URLs are told from paths and shown without passwords") {
  CHECK(is_stream_url("rtsp://phone:8554/live"));
  CHECK_FALSE(is_stream_url("./odd://name.mp4"));
  CHECK(without_credentials("photos/me@home?key=1.jpg") == "photos/me@home?key=1.jpg");
  CHECK(without_credentials("http://me:se@cr/et@phone/video") == "http://phone/video");
  CHECK(without_credentials("http://cam:81/a.cgi?user=me&PWD=se@cret&fps=5") ==
        "http://cam:81/a.cgi?user=me&PWD=***&fps=5");
  CHECK(without_credentials("rtsp://cam/user=me_password=secret_channel=1") ==
        "rtsp://cam/user=me_password=***");
  CHECK(without_credentials(" rtsp://me:pw@cam/a?passcode=1") == " rtsp://cam/a?passcode=***");
  CHECK(without_credentials("http://cam/a?user=me@example.com") == "http://cam/a?user=me@example.com");
  CHECK(may_hold_password("http://me:se"));
  CHECK(may_hold_password(" rtsp://admin:1"));
  CHECK_FALSE(may_hold_password("http://192.168.1.5:8080"));
  CHECK_FALSE(may_hold_password("http://phone:8080/video"));
}

TEST_CASE("a password is also hidden where the scheme is missing or mistyped") {
  for (const auto& [typed, shown] : std::vector<std::pair<std::string, std::string>>{
           {"me:s3cr3t@phone", "phone"},
           {"me:s3/cr3t@phone:8080/video", "phone:8080/video"},
           {"rtsp:/me:s3cr3t@phone/video", "rtsp:/phone/video"},
           {"HTTP//me:s3cr3t@phone/video", "HTTP//phone/video"},
           {"cam.local/video?pwd=s3cr3t", "cam.local/video?pwd=***"}}) {
    CHECK(may_hold_password(typed));
    CHECK(SourceSpec::parse(typed).title() == shown);
    CHECK(run_lens({"video", typed}).err == "sudoku-lens: " + shown + ": no such file\n");
  }
  for (const char* text : {"http:", "http:/", "icon@2x.png", "/a/12:30@home.jpg", "../12:30@home.jpg"})
    CHECK_FALSE(may_hold_password(text));
}

TEST_CASE("a file whose name looks like a password keeps it") {
  const ScratchFolder folder;
  write_file(folder / "12:30@home.jpg", "pixels");
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder.path());
  CHECK(without_credentials("12:30@home.jpg") == "12:30@home.jpg");
  std::filesystem::current_path(before);
}

TEST_CASE("no command repeats a password in its errors") {
  const std::string url = "nosuchscheme://me:s3cr3t@phone/video";
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"video", url, "--json"}, {"scan", url, "--json"}, {"solve", url}, {url, url}, {"cameras", url}}) {
    const Finished run = run_lens(arguments);
    CHECK(run.status == 2);
    CHECK(run.err.find("nosuchscheme://phone/video") != std::string::npos);
    CHECK((run.out + run.err).find("s3cr3t") == std::string::npos);
  }
}

}  // namespace lens::test
