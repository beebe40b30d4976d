// The printing of one document: which papers go in which files, and which older files that outdates.
#pragma once
#include "printing/file_maker.hpp"
#include "printing/presses.hpp"

namespace muster {

class PrintJob {
public:
    PrintJob(const Document& document, const Opened& opened, const PrintOptions& options, OutputFolder& output,
             Diagnostics& diagnostics);

    bool has_work() const { return !wanted_.empty(); }
    /// Stages the files. Throws AlreadyReported after any fault.
    Delivery run();

private:
    std::optional<double> dots_for(const Printout& printout) const;
    std::string form_of(const Printout& printout) const;
    bool is_whole(const Printing& printing) const;
    /// The latest that holds the paper in its present form, if its files are all still there.
    const Printing* last_printing(const Paper& paper) const;
    void find_fingerprints(const std::vector<Paper*>& papers, Diagnostics& diagnostics) const;
    void drop_unchanged();
    std::vector<PlannedFile> plan_files();
    Printing record_of(const PlannedFile& file) const;
    std::set<std::string> stale_printings(const Delivery& delivery);

    const Opened& opened_;
    const PrintOptions& options_;
    OutputFolder& output_;
    Diagnostics& diagnostics_;
    Presses presses_;
    /// What every printing of this run has in common.
    Printing common_;
    std::vector<const Printing*> earlier_;
    std::vector<Paper> papers_;
    std::vector<Paper*> wanted_;
};

}  // namespace muster
