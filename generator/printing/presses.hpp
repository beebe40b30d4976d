// Running a document's printouts through presses, several at a time.
#pragma once
#include "printing/print_options.hpp"
#include "templating/press.hpp"

namespace muster {

class Presses {
public:
    using Work = std::function<void(std::size_t, Press&)>;

    /// The document must outlive it.
    Presses(const Document& document, const Opened& opened, const PrintOptions& options);

    /// Calls `work(index, press)` for each of `count` jobs, in parallel. Faults are gathered in the order of the jobs.
    void run(std::size_t count, Diagnostics& diagnostics, const Work& work) const;
    /// The same for a job each, and a fault in a shipped template is moved to the user's record that led to it.
    void run(const std::vector<const Printout*>& printouts, Diagnostics& diagnostics, const Work& work) const;

private:
    std::vector<Diagnostics> faults_of(std::size_t count, const Work& work) const;
    Location place_of(std::string_view subject) const;
    void blame_record(const Printout& printout, Diagnostic& fault) const;

    const Document& document_;
    const Opened& opened_;
    PressSettings settings_;
};

/// Lays the printout out and returns its fingerprint, drawing nothing.
std::uint64_t rehearse(const Printout& printout, Press& press);

}  // namespace muster
