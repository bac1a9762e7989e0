#include "commands.hpp"
#include "grid_report.hpp"
#include "media/files.hpp"
#include "platform/system.hpp"
#include "ui/gl/gl_context.hpp"
#include "ui/windows/windows.hpp"

namespace lens::app {
namespace {

void print_counters(const ui::Counters::Report& report) {
  const ProcessUsage usage = process_usage();
  print(json_line(
      {{"fps",
        report.seconds > 0 ? rounded(static_cast<double>(report.frames_shown - 1) / report.seconds, 2) : 0},
       {"frames_captured", report.frames_captured},
       {"frames_shown", report.frames_shown},
       {"frames_recorded", report.frames_recorded},
       {"redraws", report.redraws},
       {"median_latency_ms", rounded(report.median_latency_ms, 1)},
       {"longest_solve_ms", rounded(report.longest_solve_ms, 1)},
       {"cpu_seconds", rounded(usage.cpu_seconds, 2)},
       {"peak_memory_mb", usage.peak_memory_mb}}));
}

// Before the display is opened, so that the error is the same with and without one.
void require_source_file(const SourceSpec& source) try {
  if (source.kind == SourceSpec::Kind::kVideo) require_readable(source.location);
} catch (const std::runtime_error& error) {
  throw std::runtime_error(source.location + ": " + error.what());
}

void run_either_window(ui::Session& session, bool is_basic) {
  if (!is_basic && ui::run_gl_window(session)) return;
  if (!is_basic) print_error("OpenGL 3.3 is missing, so the basic window is used");
  ui::run_basic_window(session);
}

}  // namespace

ExitStatus run_command(const WindowArguments& arguments) {
  ui::SessionOptions options{.runners = usual_runners(arguments.told),
                             .record_file = arguments.record_file,
                             .mode = arguments.mode,
                             .layers = LayerSet::from_names(arguments.overlays),
                             .fullscreen = arguments.fullscreen,
                             .benchmark_seconds = arguments.benchmark_seconds};
  if (arguments.demo) options.source = SourceSpec{};
  if (!arguments.source.empty()) options.source = SourceSpec::parse(arguments.source);
  if (options.source) require_source_file(*options.source);

  const ui::Display display;
  ui::Session session(options, ui::Display::wake);
  try {
    run_either_window(session, arguments.basic);
  } catch (const std::exception&) {
    session.finish();  // which rescues the player's work
    throw;
  }
  session.finish();
  if (arguments.benchmark_seconds > 0) print_counters(session.counters().report());
  return kAllSolved;
}

}  // namespace lens::app
