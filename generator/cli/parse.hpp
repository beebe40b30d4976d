// Words into a command and its arguments. This is the only place that knows CLI11.
#pragma once
#include "cli/command.hpp"

namespace muster {

struct Invocation {
    /// Null if there is nothing to run, because help was asked for or the words are wrong.
    const Command* command = nullptr;
    Arguments arguments;
    std::string help;
    std::optional<Diagnostic> misuse;
};

Invocation parse_command_line(const Strings& words);

}  // namespace muster
