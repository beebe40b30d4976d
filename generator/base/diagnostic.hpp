// Faults in the input, and the list that gathers them so that one run reports them all.
#pragma once
#include <exception>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/source.hpp"
#include "base/strings.hpp"

namespace muster {

enum class Severity { error, warning };

struct Remark {
    Location where;
    std::string message;
};

struct Diagnostic {
    Location where;
    std::string message;
    std::string hint;
    /// Other places that bear on it, such as the first use of a repeated key.
    std::vector<Remark> see_also;
    Severity severity = Severity::error;
    /// The record that it is about, if that is known: its name, or such as `card "Ambush"`.
    std::string subject;
    /// For the few faults that a caller treats apart.
    enum class Code { other, unknown_name, unknown_field } code = Code::other;
};

/// The message with its source line and caret, ending in a line end and safe to show on a terminal.
std::string render(const Diagnostic& diagnostic, bool colour = false);

/// A hint for an unknown word: the nearest known one, or else the list of them.
std::string suggest(std::string_view word, const Strings& known);

/// Thrown to abandon one piece of work because of its input.
class Fault : public std::exception {
public:
    explicit Fault(Diagnostic diagnostic) : diagnostic(std::move(diagnostic)) {}
    const char* what() const noexcept override { return diagnostic.message.c_str(); }
    Diagnostic diagnostic;
};

[[noreturn]] void fail(Location where, std::string message, std::string hint = "");

/// Returns `work()`, and gives this place to any fault in it that has none of its own.
template <class Work>
auto blame(const Location& where, Work&& work) {
    try {
        return work();
    } catch (Fault& fault) {
        if (!fault.diagnostic.where.source()) fault.diagnostic.where = where;
        throw;
    }
}

/// Thrown to stop work whose faults are all in a Diagnostics list already.
class AlreadyReported : public std::exception {};

class Diagnostics {
public:
    /// Keeps one of each message for each place, and gives up past the limit on faults.
    void add(Diagnostic diagnostic);
    void add_all(const Diagnostics& others);
    void error(Location where, std::string message, std::string hint = "");
    void warn(Location where, std::string message, std::string hint = "");

    /// Runs `work`, and records a fault instead of passing it on. Returns whether it ran to its end.
    template <class Work>
    bool attempt(Work&& work) {
        try {
            work();
            return true;
        } catch (Fault& fault) {
            if (!fault.diagnostic.where.source()) fault.diagnostic.where = file_in_hand;
            add(std::move(fault.diagnostic));
        } catch (const AlreadyReported&) {
            if (error_count_ == 0 || full()) throw;
        }
        return false;
    }

    /// The same, for the outermost work of a list: it also stops quietly when the list is full.
    template <class Work>
    void attempt_all(Work&& work) {
        try {
            attempt(work);
        } catch (const AlreadyReported&) {
            if (error_count_ == 0) throw;
        }
    }

    /// Repeats count too, so a stage can tell whether it met any error by comparing before and after.
    std::size_t error_count() const { return error_count_; }
    /// Throws AlreadyReported if there are more errors than `allowed`.
    void stop_if_errors(std::size_t allowed = 0) const;
    bool full() const;
    const std::vector<Diagnostic>& all() const { return list_; }

    /// Blamed for a fault that has no place of its own.
    Location file_in_hand;

private:
    std::vector<Diagnostic> list_;
    std::unordered_set<std::string> seen_;
    std::size_t error_count_ = 0;
};

}  // namespace muster
