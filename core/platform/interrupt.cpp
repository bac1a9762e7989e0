#include "platform/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace lens {
namespace {

std::atomic<bool> interrupted = false;

std::atomic<void (*)()> last_tidying = nullptr;

void end_suddenly(int signal) {
  std::signal(signal, SIG_DFL);
  if (void (*tidy)() = last_tidying) tidy();
  std::raise(signal);
}

void note_interrupt(int signal) {
  interrupted = true;
  std::signal(signal, end_suddenly);
}

}  // namespace

void catch_interrupts() {
  std::signal(SIGINT, note_interrupt);
  std::signal(SIGTERM, note_interrupt);
#ifdef SIGHUP
  if (std::signal(SIGHUP, note_interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // as nohup set it
#endif
}

void call_before_sudden_end(void (*tidy)()) {
  last_tidying = tidy;
  for (const int signal : {SIGABRT, SIGSEGV}) std::signal(signal, end_suddenly);
#ifdef SIGQUIT
  std::signal(SIGQUIT, end_suddenly);
#endif
}

void outlive_closed_pipes() {
#ifdef SIGPIPE
  std::signal(SIGPIPE, [](int) {});  // SIG_IGN would be passed on to the browser
#endif
}

void outlive_file_size_limit() {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, [](int) {});
#endif
}

bool was_interrupted() {
  return interrupted;
}

}  // namespace lens
