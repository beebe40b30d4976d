// A campaign's books: its files and journal, read and replayed.
#pragma once
#include "app/document.hpp"
#include "campaign/replay.hpp"

namespace muster {

struct Books {
    /// Reads the facts and the journal, and reports the faults of both. It does not replay them.
    Books(const Document& document, Diagnostics& diagnostics);
    Books(const Path& path, Diagnostics& diagnostics);

    /// The lines that hold units up, and the answers that lapsed, as warnings; or the former as errors.
    void report_holdups(Diagnostics& diagnostics, Severity severity) const;

    std::unique_ptr<Campaign> campaign;
    Journal journal;
    Outcome outcome;
};

}  // namespace muster
