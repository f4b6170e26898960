#include "cli/interrupt.hpp"

#include <csignal>

namespace strata {
namespace {

std::atomic<bool> interrupted = false;

void handle_signals(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

InterruptGuard::InterruptGuard() {
    handle_signals([](int) { interrupted = true; });
}

InterruptGuard::~InterruptGuard() {
    handle_signals(SIG_DFL);
}

const std::atomic<bool>& InterruptGuard::raised() {
    return interrupted;
}

} // namespace strata
