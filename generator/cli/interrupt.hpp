// Ctrl-C during work that has something to tidy away.
#pragma once
#include <array>
#include <csignal>

namespace muster {

/// While it lives, a signal to stop is only noted. When it ends, that signal takes its usual effect.
class DeferredInterrupt {
public:
    DeferredInterrupt();
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
    ~DeferredInterrupt();

    static bool has_come();

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
    std::array<struct sigaction, signals.size()> before_{};
};

}  // namespace muster
