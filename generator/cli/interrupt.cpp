#include "cli/interrupt.hpp"

#include <atomic>

namespace muster {
namespace {

std::atomic<int> noted_signal = 0;

}  // namespace

DeferredInterrupt::DeferredInterrupt() {
    struct sigaction note {};
    note.sa_handler = [](int signal) { noted_signal = signal; };
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], nullptr, &before_[i]);
        if (before_[i].sa_handler != SIG_IGN) sigaction(signals[i], &note, nullptr);
    }
}

DeferredInterrupt::~DeferredInterrupt() {
    for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &before_[i], nullptr);
    if (const int signal = noted_signal.exchange(0)) std::raise(signal);
}

bool DeferredInterrupt::has_come() { return noted_signal != 0; }

}  // namespace muster
