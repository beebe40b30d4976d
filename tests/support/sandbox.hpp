// A scratch folder to run Muster in, as a user would.
#pragma once
#include <iosfwd>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "data/value.hpp"
#include "support/catch.hpp"

namespace muster {

/// So that Catch2 can show a value.
std::ostream& operator<<(std::ostream& stream, const Value& value);

struct Result {
    int status = 0;
    std::string out, err;
};

/// It is the working folder for as long as it lives.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    /// Text that starts with a line end loses it, and the indentation of its first line throughout.
    void write(const Path& file, std::string_view text) const;
    std::string read(const Path& file) const;
    /// Requires the old text to be there.
    void replace(const Path& file, std::string_view old_text, std::string_view new_text) const;
    /// Copies content/examples/NAME here, as NAME.
    void copy_example(const std::string& name) const;
    Strings files_in(const Path& folder) const;

    /// Runs a command line in this process. With `typed`, Muster believes that it is at a terminal.
    Result run(std::string_view command, std::optional<std::string> typed = {}) const;
    /// Requires the command to succeed, and returns its output.
    std::string ok(std::string_view command) const;
    /// Requires it to exit with status 1, and returns its messages.
    std::string fails(std::string_view command) const;
    /// What `muster data` prints.
    Value data(std::string_view arguments = ".") const;

private:
    Path folder_, before_;
};

/// Runs another program through the shell.
Result shell(const std::string& command);
Path source_folder();

/// "found" and "absent", or else the whole story.
std::string occurrence(std::string_view text, std::string_view part);
std::string absence(std::string_view text, std::string_view part);

}  // namespace muster

/// Checks that a text has another in it, or has not, and shows both if it fails.
#define CHECK_HAS(text, part) CHECK(muster::occurrence(text, part) == "found")
#define CHECK_LACKS(text, part) CHECK(muster::absence(text, part) == "absent")
