// Commands as data, from which parsing, --help, completion and the manual page are all made.
#pragma once
#include <map>

#include "cli/console.hpp"

namespace muster {

struct Parameter {
    /// "PATH" for an argument, "--paper" for an option, or "-o,--output" for one with a short form.
    std::string names;
    /// For an option that takes a value.
    std::string value_name;
    std::string help;
    enum class Count { optional, required, many } count = Count::optional;
    Strings choices;

    bool is_option() const { return names.starts_with('-'); }
    /// "PATH", "paper" or "output".
    std::string key() const { return is_option() ? names.substr(names.find("--") + 2) : names; }
};

/// What was given for each parameter, by its key. A flag's value is "yes".
struct Arguments {
    std::map<std::string, Strings, std::less<>> given;

    bool has(std::string_view key) const { return given.contains(key); }
    Strings all(std::string_view key) const { return has(key) ? given.find(key)->second : Strings(); }
    std::string one(std::string_view key, const std::string& otherwise = "") const {
        return has(key) ? given.find(key)->second.back() : otherwise;
    }
};

struct Command {
    std::string name, summary;
    /// Shown at the end of its help.
    std::string details;
    std::vector<Parameter> parameters;
    /// It reports faults by throwing, or in the console's diagnostics.
    void (*run)(const Arguments& arguments, Console& console);
};

/// In the order of the help.
const std::vector<Command>& commands();
Command new_command(), check_command(), print_command(), data_command(), status_command(), battle_command(),
    resolve_command(), undo_command(), explain_command(), simulate_command(), roll_command();

/// Runs a command line, without the program's name, and returns the exit status.
int run(const Strings& words, Console& console);

}  // namespace muster
