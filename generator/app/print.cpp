#include "app/print.hpp"

#include "app/documents.hpp"
#include "base/format.hpp"
#include "printing/print_job.hpp"
#include "text/fonts.hpp"

namespace muster {

OutputChanges print(const Path& path, const PrintOptions& options, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    const auto documents = find_documents(path, options.request, diagnostics);
    OutputFolder output(options.output);
    std::vector<Delivery> deliveries;
    Symbols papers;
    bool had_work = false;
    for (const auto& document : documents) {
        diagnostics.file_in_hand = Location::whole_file(shown(document.file));
        diagnostics.attempt([&] {
            const auto earlier = diagnostics.error_count();
            const FontPreload fonts(document.library().font_folders());
            const auto opened = document.kind->open(document, options.request, diagnostics);
            diagnostics.stop_if_errors(earlier);
            for (const auto& printout : opened.printouts) {
                if (const Symbol what(printout.what); !what.empty() && !printout.is_left_out && !contains(papers, what))
                    papers.push_back(what);
            }
            PrintJob job(document, opened, options, output, diagnostics);
            had_work = had_work || job.has_work();
            deliveries.push_back(job.run());
        });
    }
    diagnostics.stop_if_errors(errors);
    for (const auto& name : options.only) {
        if (!contains(papers, Symbol(name)))
            diagnostics.error({}, fmt::format("there is no paper called \"{}\"", name),
                              suggest(name, spellings(papers)));
    }
    if (options.night_pack && !had_work)
        diagnostics.error({}, "nothing here has papers for a club night", "--night is for campaigns");
    diagnostics.stop_if_errors(errors);
    if (options.is_cancelled && options.is_cancelled()) throw Cancelled();
    return output.deliver(std::move(deliveries), diagnostics);
}

}  // namespace muster
