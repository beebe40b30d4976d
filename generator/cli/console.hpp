// The terminal, or whatever stands in for it.
#pragma once
#include <chrono>
#include <iosfwd>
#include <optional>

#include "base/diagnostic.hpp"

namespace muster {

class Console {
public:
    struct Traits {
        /// Whether a person is there to answer, and whether one is watching the messages.
        bool can_ask = false, shows_progress = false, colour = false;
    };
    Console(std::istream& in, std::ostream& out, std::ostream& messages, Traits traits)
        : traits(traits), in_(in), out_(out), messages_(messages) {}

    /// To standard output. Nothing in the text can steer the terminal.
    void result(std::string_view text);
    /// For text in a format that has escaped such things itself.
    void result_as_is(std::string_view text);
    /// To standard error, likewise.
    void say(std::string_view text);
    /// Nothing at the end of input.
    std::optional<std::string> ask(std::string_view prompt);
    /// A line that the next one replaces. It appears only on a terminal, once a job has run long enough to need it.
    void progress(std::string_view text);
    void progress(double fraction);
    /// Shows the diagnostics that have not been shown yet.
    void report();
    /// Shows them and forgets them, for a job that starts over.
    void start_afresh();

    const Traits traits;
    Diagnostics diagnostics;

private:
    using Clock = std::chrono::steady_clock;
    void clear_progress();

    std::istream& in_;
    std::ostream& out_;
    std::ostream& messages_;
    std::size_t reported_ = 0;
    bool progress_shown_ = false;
    Clock::time_point next_progress_ = Clock::now() + std::chrono::milliseconds(300);
};

}  // namespace muster
