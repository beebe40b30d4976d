#include "campaign/books.hpp"

#include "base/format.hpp"
#include "base/parallel.hpp"

namespace muster {

Books::Books(const Node& root, const Library& library, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    // In a long campaign the journal is as much to parse as all the battles together.
    Diagnostics of_journal;
    in_parallel(2, [&](std::size_t job, std::size_t /*worker*/) {
        if (job == 0)
            diagnostics.attempt([&] { campaign = Campaign::load(root, library, diagnostics); });
        else
            of_journal.attempt([&] { journal = Journal::read(library.document_folder(), of_journal); });
    });
    diagnostics.add_all(of_journal);
    diagnostics.stop_if_errors(errors);
}

void Books::report_holdups(Diagnostics& diagnostics, Severity severity) const {
    for (auto file : campaign->passed_over) {
        file.severity = severity;
        diagnostics.add(std::move(file));
    }
    for (const auto& history : outcome.units) {
        auto faults = history.holdup.faults;
        for (const auto& pending : history.holdup.pending) {
            if (pending.conflict) faults.push_back(*pending.conflict);
        }
        for (auto& fault : faults) {
            fault.severity = severity;
            if (severity == Severity::warning)
                fault.see_also.push_back({{}, fmt::format("this holds up {}", history.unit.name())});
            diagnostics.add(std::move(fault));
        }
    }
    for (const auto& answer : outcome.unused) {
        if (!answer.in_journal)
            diagnostics.warn(answer.value.where(), fmt::format("no step needs this answer ({})", answer.id));
    }
}

}  // namespace muster
