#include "app/print.hpp"
#include "app/source_watch.hpp"
#include "base/format.hpp"
#include "cli/document_commands.hpp"
#include "cli/interrupt.hpp"

namespace muster {
namespace {

std::vector<Path> print_and_list(const Path& path, const PrintOptions& options, Console& console) {
    OutputChanges changes;
    try {
        const DeferredInterrupt interrupt;
        changes = print(path, options, console.diagnostics);
    } catch (const Cancelled&) {
        fail({}, "printing was stopped, and nothing was written");
    }
    for (const auto& file : changes.written) console.result(shown(file) + "\n");
    for (const auto& file : changes.removed)
        console.say(fmt::format("Removed {}, which is out of date.\n", shown(file)));
    if (changes.written.empty() && changes.removed.empty())
        console.say(options.request.only_changed ? "Nothing has changed since it was last printed.\n"
                                                 : "There is nothing to print.\n");
    changes.written.insert(changes.written.end(), changes.removed.begin(), changes.removed.end());
    return changes.written;
}

void run_print(const Arguments& arguments, Console& console) {
    PrintOptions options{request_from(arguments, Request::Purpose::print), arguments.one("output", "output"),
                         arguments.one("paper"), arguments.has("mono")};
    if (arguments.has("png")) options.png_dots = usual_png_dots;
    if (arguments.has("dpi"))
        options.png_dots = Node::scalar(arguments.one("dpi"), Location::whole_file("--dpi")).whole(10, 2400);
    options.request.as_png = options.png_dots.has_value();
    for (const auto& listed : arguments.all("only")) {
        for (const auto name : split(listed, ",")) options.only.emplace_back(name);
    }
    options.night_pack = arguments.has("night");
    options.is_cancelled = DeferredInterrupt::has_come;
    options.two_sided = arguments.has("two-sided");
    options.progress = [&](std::string_view file, int pages) {
        console.progress(fmt::format("{}: page {}", file, pages));
    };

    const Path path = arguments.one("PATH", ".");
    if (!arguments.has("watch")) {
        print_and_list(path, options, console);
        return;
    }
    SourceWatch watch(path, options);
    for (;;) {
        std::vector<Path> written;
        console.diagnostics.attempt_all([&] { written = print_and_list(path, options, console); });
        console.say(console.diagnostics.error_count() > 0 ? "Mend that and save again. Ctrl-C stops.\n"
                                                          : "Watching for changes. Ctrl-C stops.\n");
        console.start_afresh();
        watch.wait(written);
    }
}

}  // namespace

Command print_command() {
    return {"print", "Make every PDF of a document, or of each document under a folder",
            "It lists the files that it wrote, and removes the document's own that are out of date. After any fault\n"
            "it changes nothing.\n\n"
            "Examples:\n  muster print marches --paper letter\n  muster print marches --night --mono --changed\n"
            "  muster print cards.csv --watch",
            with_document_options(
                {{"PATH", "", "A document, or a folder of them (default: here)"},
                 {"-o,--output", "DIR", "Where the files go (default: output)"},
                 {"--paper",
                  "SIZE",
                  "The paper (default: the document's own, or a4)",
                  Parameter::Count::optional,
                  {"a4", "letter", "a3", "a5", "legal", "tabloid"}},
                 {"--mono", "", "Use black alone, and spare it"},
                 {"--only", "PAPER", "Print only this paper, such as roster (repeatable)", Parameter::Count::many},
                 {"--changed", "", "Print only what has changed since it was last printed"},
                 {"--night", "", "Bind a campaign's papers for a club night into one PDF"},
                 {"--two-sided", "", "With --night, start each paper on a fresh sheet"},
                 {"--watch", "", "Print again whenever a file is saved, until Ctrl-C"},
                 {"--png", "", "Make a PNG of each page instead"},
                 {"--dpi", "N", "The dots an inch of a PNG (default: 300)"}}),
            run_print};
}

}  // namespace muster
