// Running a document's printouts through presses, several at a time.
#pragma once
#include "app/print.hpp"

namespace muster {

/// Calls `work(index, press)` for each of `count` jobs, in parallel. Faults are gathered in the order of the jobs.
void on_presses(const Opened& document, const PrintOptions& options, std::size_t count, Diagnostics& diagnostics,
                const std::function<void(std::size_t, Press&)>& work);

/// Lays the printout out and returns its fingerprint, drawing nothing.
std::uint64_t rehearse(const Printout& printout, Press& press);

}  // namespace muster
