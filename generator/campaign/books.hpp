// A campaign's books: its files and journal, read and replayed.
#pragma once

#include "campaign/replay.hpp"

namespace muster {

struct Books {
    /// Reads the facts and the journal, and reports the faults of both. It does not replay them.
    Books(const Node& root, const Library& library, Diagnostics& diagnostics);
    /// Reports the lines that hold units up and the files that are not read with that severity, and warns of dice
    /// in files that no step needs.
    void report_holdups(Diagnostics& diagnostics, Severity severity) const;

    std::unique_ptr<Campaign> campaign;
    Journal journal;
    Outcome outcome;
};

}  // namespace muster
