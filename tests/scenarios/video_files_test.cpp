#include <doctest/doctest.h>

#include <csignal>

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/video_reader.hpp"
#include "media/video_writer.hpp"
#include "runtime/source.hpp"
#include "support/json_lines.hpp"
#include "support/playback.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

struct Clips {
  ScratchFolder folder;
  synth::PuzzlePage page = synth::make_puzzle_page(1);

  Clips() {
    write_file(folder / "page.png", encode_picture(photograph({{page.page, kHeldUp}}).colour, "page.png"));
  }

  // The page at 10 frames a second, and a tone that starts after half a second.
  std::string make(const std::string& name, double seconds, std::vector<std::string> options) const {
    const std::string length = std::to_string(seconds);
    options.insert(options.begin(), {"-loop", "1", "-framerate", "10", "-t", length, "-i",
                                     folder / "page.png", "-f", "lavfi", "-t", length, "-i",
                                     "aevalsrc=0.8*sin(2000*t)*gt(t\\,0.5):s=48000", "-preset", "ultrafast"});
    options.push_back("file:" + folder / name);
    ffmpeg(options);
    return folder / name;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Clips, "every container is solved, and --out keeps its frame times and its sound in step") {
  struct Case {
    std::string name;
    std::vector<std::string> options;
    std::string out;
  };
  const std::string uneven = "setpts=(N+N*N/8)/10/TB";
  for (const Case& given : std::vector<Case>{
           {"a: 100%d.mp4",
            {"-pix_fmt", "yuv420p", "-vf", uneven, "-fps_mode", "passthrough", "-use_editlist", "0"},
            "copied.mp4"},
           {"late picture.MOV",
            {"-c:a", "pcm_s16le", "-vf", "setpts=PTS+3,fps=10:eof_action=pass", "-fps_mode", "passthrough"},
            "pcm.mp4"},
           {"odd.mkv", {"-c:a", "flac", "-vf", "crop=639:477:0:0", "-pix_fmt", "yuv444p"}, "flac.mkv"},
           {"a.webm",
            {"-c:v", "libvpx", "-deadline", "realtime", "-b:v", "4M", "-c:a", "libopus"},
            "opus.mov"},
           {"a.avi", {"-c:v", "mjpeg", "-q:v", "3", "-c:a", "pcm_u8", "-ar", "22050"}, "avi.mkv"}}) {
    INFO(given.name);
    const std::string input = make(given.name, 1, given.options);
    const Finished run = run_lens({"video", input, "--json", "--out", folder / given.out});
    CHECK(run.err == "");
    const std::vector<nlohmann::json> lines = lines_of(run);
    const Playback before = play("file:" + input);
    const Playback after = play(folder / given.out);
    CHECK(after.errors == "");
    REQUIRE(lines.size() == 10);
    REQUIRE(after.frame_seconds.size() == 10);
    CHECK(lines[9].at("grids").at(0).at("solution") == to_text(page.puzzle.solution));
    for (int frame = 0; frame < 10; ++frame) {
      const double time = before.frame_seconds.at(frame) - before.frame_seconds[0];
      CHECK(std::abs(lines[frame].at("time").get<double>() - time) < 0.002);
      CHECK(std::abs(after.frame_seconds[frame] - after.frame_seconds[0] - time) < 0.002);
    }
    const Sound heard = hear("file:" + input);
    const Sound kept = hear(folder / given.out);
    CHECK(std::abs((kept.loud_seconds - after.frame_seconds[0]) -
                   (heard.loud_seconds - before.frame_seconds[0])) < 0.025);
    CHECK(std::abs(kept.seconds - heard.seconds) < 0.06);
  }
}

TEST_CASE_FIXTURE(Clips, "sound that starts late or never holds back no frame, and is kept in step") {
  const std::string late = make("late.mkv", 6, {"-c:a", "ac3", "-af", "atrim=end=1,asetpts=PTS+4/TB"});
  const std::string never = make("never.mkv", 2, {"-c:a", "ac3", "-af", "atrim=start=9"});
  for (const std::string& input : {late, never}) {
    VideoReader reader(input, {});
    const std::string early = input + " early.mp4";
    VideoWriter writer(early);
    for (int index = 0; index < 15; ++index) {
      const Frame frame = reader.read().value();
      if (index == 0) writer.take_over(reader.origin());
      writer.write(frame.colour, frame.time);
    }
    CHECK(play(early).frame_seconds.size() >= 8);  // as after a crash
    writer.finish();
    CHECK(play(early).errors == "");
    CHECK(play(early).frame_seconds.size() == 15);
  }
  REQUIRE(run_lens({"video", late, "--out", folder / "out.mp4"}).status == 0);
  CHECK(std::abs(hear(folder / "out.mp4").loud_seconds - hear(late).loud_seconds) < 0.025);
}

TEST_CASE_FIXTURE(Clips, "sound that was trimmed away stays away, and that of joined recordings follows on") {
  ffmpeg({"-ss", "1.5", "-i", make("whole.mp4", 2.5, {}), "-c", "copy", folder / "trimmed.mp4"});
  REQUIRE(run_lens({"video", folder / "trimmed.mp4", "--out", folder / "trimmed.mkv"}).status == 0);
  CHECK(play(folder / "trimmed.mkv").frame_seconds.at(0) < 0.06);
  CHECK(std::abs(hear(folder / "trimmed.mkv").seconds - 1) < 0.08);

  const std::string part = read_file(make("part.ts", 1, {"-c:a", "ac3", "-c:v", "libx264"}));
  write_file(folder / "joined.ts", part + part);
  REQUIRE(run_lens({"video", folder / "joined.ts", "--out", folder / "joined.mp4"}).status == 0);
  CHECK(std::abs(hear(folder / "joined.mp4").seconds - 2) < 0.15);
}

TEST_CASE_FIXTURE(Clips, "a video is read from a pipe") {
  const Finished run =
      Process({"sh", "-c", R"(cat "$1" | "$0" video /dev/stdin --json)", program(), make("a.mkv", 1, {})})
          .wait();
  CHECK(run.status == 0);
  CHECK(lines_of(run).size() == 10);
}

TEST_CASE_FIXTURE(Clips, "a phone's sideways clip is solved and saved upright") {
  const std::string bytes =
      read_file(make("sideways.mp4", 0.5, {"-vf", "transpose=cclock", "-pix_fmt", "yuv420p"}));
  write_file(folder / "phone.mp4", tagged_as_held_upright(bytes));
  REQUIRE(run_lens({"video", folder / "phone.mp4", "--out", folder / "out.mp4"}).status == 0);
  ffmpeg({"-i", folder / "out.mp4", "-update", "1", folder / "last.png"});
  CHECK(digits_in(load_picture(folder / "last.png").colour, synth::true_mesh(kHeldUp, 9)) ==
        to_text(page.puzzle.solution));
}

TEST_CASE_FIXTURE(Clips, "a whole video whose header claims a later end gets no warning") {
  std::string bytes = read_file(make("phone.mp4", 2, {"-an"}));
  for (const char* box : {"mvhd", "mdhd"}) bytes[bytes.rfind(box) + 21] = 9;  // a high byte of its duration
  write_file(folder / "phone.mp4", bytes);
  CHECK(run_lens({"video", folder / "phone.mp4"}).err == "");
}

TEST_CASE_FIXTURE(Clips, "HDR is shown as it was meant") {
  // The signals of white paper, by ITU-R BT.2408, and of a grey that reflects 18% as much.
  for (const auto& [curve, white, grey] : {std::tuple{"arib-std-b67", 191, 107}, {"smpte2084", 148, 104}}) {
    cv::Mat3b signal(64, 128, cv::Vec3b::all(white));
    signal.colRange(64, 128) = cv::Vec3b::all(grey);
    write_file(folder / "signal.png", encode_picture(signal, "signal.png"));
    const std::string file = folder / curve + ".mkv";
    ffmpeg({"-i", folder / "signal.png", "-vf",
            std::string("format=yuv420p10,setparams=color_primaries=bt2020:color_trc=") + curve, "-c:v",
            "ffv1", file});
    const Frame frame = VideoReader(file, {}).read().value();
    CHECK(cv::mean(frame.colour.colRange(0, 56))[1] == doctest::Approx(231).epsilon(0.025));
    CHECK(cv::mean(frame.grey.colRange(72, 128))[0] == doctest::Approx(118).epsilon(0.06));
  }
}

TEST_CASE_FIXTURE(Clips, "the window gets wide pixels stretched") {
  const std::string file = make("wide.mp4", 0.5, {"-vf", "scale=320:480,setsar=2"});
  CHECK(open_source(SourceSpec::parse(file), {})->read().value().colour.size() == kSmallFrame);
}

TEST_CASE_FIXTURE(Clips, "a video that is cut off is solved as far as it goes, with a warning") {
  for (const std::string name : {"cut.mp4", "cut.mkv", "cut.avi"}) {
    const std::string out = folder / name + (name.ends_with("mkv") ? ".mkv" : ".mp4");
    const std::string bytes =
        read_file(make(name, 3, {"-c:v", "libx264", "-g", "1", "-movflags", "faststart"}));
    write_file(folder / name, bytes.substr(0, bytes.size() / 2));
    const Finished run = run_lens({"video", folder / name, "--json", "--out", out});
    CHECK(run.status == 0);
    CHECK(run.err.find("it is cut off after 1.") != std::string::npos);
    CHECK(lines_of(run).size() >= 14);
    CHECK(play(out).frame_seconds.size() == lines_of(run).size());
  }
  const std::string index_last = read_file(make("no index.mp4", 1, {}));
  write_file(folder / "no index.mp4", index_last.substr(0, index_last.size() / 2));
  CHECK(run_lens({"video", folder / "no index.mp4"}).err.find("cut off before its index") !=
        std::string::npos);
}

TEST_CASE_FIXTURE(Clips, "scan points to video for a video") {
  CHECK(run_lens({"scan", make("a.mp4", 0.2, {})})
            .err.ends_with("it is a video, not a picture; use `video` for it\n"));
}

TEST_CASE_FIXTURE(Clips, "an animated GIF is a video") {
  const std::string gif = make("a.gif", 0.5, {"-pix_fmt", "gray"});
  CHECK(is_animation(gif));
  CHECK_FALSE(is_animation(make("still.gif", 0.1, {})));
  CHECK(run_lens({"video", gif}).status == 0);
}

TEST_CASE("Ctrl-C leaves the frames so far in a playable file, and says so") {
  const ScratchFolder folder;
  Process run({program(), "video", "--demo", "--out", folder / "out.mp4"});
  REQUIRE(eventually([&] { return play(folder / "out.mp4").frame_seconds.size() > 3; }));
  kill(run.id(), SIGINT);
  const Finished ended = run.wait();
  CHECK(ended.status == 2);
  CHECK(ended.err.find("s are saved as " + folder / "out.mp4") != std::string::npos);
  CHECK(play(folder / "out.mp4").errors == "");
}

TEST_CASE("a reader that leaves the pipe early leaves a playable file") {
  const ScratchFolder folder;
  const Finished run =
      Process({"sh", "-c", R"("$0" video --demo --json --out "$1" | head -3)", program(), folder / "out.mp4"})
          .wait();
  CHECK(run.err == "sudoku-lens: cannot write to standard output: Broken pipe\n");
  CHECK(play(folder / "out.mp4").errors == "");
  CHECK(play(folder / "out.mp4").frame_seconds.size() >= 3);
}

TEST_CASE_FIXTURE(Clips, "a file that cannot grow is left playable, and the error says how much is saved") {
  const std::string input = make("noisy.mp4", 4, {"-vf", "noise=alls=12:allf=t"});
  for (const std::string name : {"out.mp4", "out.mkv"}) {
    const Finished run =
        Process({"prlimit", "--fsize=500000", program(), "video", input, "--out", folder / name}).wait();
    CHECK(run.status == 2);
    const std::size_t saved = run.err.find("Its first ");
    REQUIRE(saved != std::string::npos);
    const Playback left = play(folder / name);
    CHECK(left.errors == "");
    REQUIRE(left.frame_seconds.size() >= 2);
    CHECK(std::abs(left.frame_seconds.back() - std::stod(run.err.substr(saved + 10))) < 0.3);
  }
}

}  // namespace lens::test
