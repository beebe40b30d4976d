#include "cli/console.hpp"

#include <istream>
#include <ostream>
#include <utility>

#include "base/format.hpp"

namespace muster {

void Console::clear_progress() {
    if (std::exchange(progress_shown_, false)) messages_ << "\r\x1b[K" << std::flush;
}

void Console::result(std::string_view text) { result_as_is(printable(text)); }

void Console::result_as_is(std::string_view text) {
    report();
    out_ << text << std::flush;
    if (!out_) fail({}, "the result could not be written");
}

void Console::say(std::string_view text) {
    report();
    messages_ << printable(text) << std::flush;
}

std::optional<std::string> Console::ask(std::string_view prompt) {
    say(prompt);
    std::string line;
    return std::getline(in_, line) ? std::optional(std::string(trim(line))) : std::nullopt;
}

void Console::progress(std::string_view text) {
    if (!traits.shows_progress || Clock::now() < next_progress_) return;
    next_progress_ = Clock::now() + std::chrono::milliseconds(80);
    progress_shown_ = true;
    messages_ << "\r\x1b[K" << printable(text) << std::flush;
}

void Console::progress(double fraction) {
    constexpr int cells = 30;
    progress(fmt::format("[{:<{}}] {:3.0f}%", std::string(static_cast<std::size_t>(fraction * cells), '#'), cells,
                         100 * fraction));
}

void Console::report() {
    clear_progress();
    const auto& all = diagnostics.all();
    if (reported_ == all.size()) return;
    for (; reported_ < all.size(); ++reported_) messages_ << render(all[reported_], traits.colour);
    if (diagnostics.full()) messages_ << "There may be more faults than these; mend them and try again.\n";
    messages_ << std::flush;
}

void Console::start_afresh() {
    report();
    diagnostics = {};
    reported_ = 0;
}

}  // namespace muster
