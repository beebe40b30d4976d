#include <fmt/core.h>

#include "app/print.hpp"
#include "cli/document_commands.hpp"

namespace muster {
namespace {

void run_print(const Arguments& arguments, Console& console) {
    PrintOptions options{request_from(arguments, Request::Purpose::print), arguments.one("output", "output"),
                         arguments.one("paper"), arguments.has("mono")};
    if (arguments.has("png") || arguments.has("dpi"))
        options.png_dots = Node::scalar(arguments.one("dpi", "300"), Location::whole_file("--dpi")).whole(10, 2400);
    for (const auto& listed : arguments.all("only")) {
        for (const auto name : split(listed, ",")) options.only.emplace_back(name);
    }
    options.night_pack = arguments.has("night");
    options.progress = [&](std::string_view file, int pages) {
        console.progress(fmt::format("{}: page {}", file, pages));
    };

    const auto written = print(arguments.one("PATH", "."), options, console.diagnostics);
    for (const auto& file : written) console.result(shown(file) + "\n");
    if (written.empty() && console.diagnostics.error_count() == 0)
        console.say(options.request.only_changed ? "Nothing has changed since it was last printed.\n"
                                                 : "There is nothing to print.\n");
}

}  // namespace

Command print_command() {
    return {"print", "Make every PDF of a document, or of each document under a folder",
            "It lists the files that it wrote. A document with a fault leaves its earlier files as they were.\n\n"
            "Examples:\n  muster print marches --paper letter\n  muster print marches --night --mono --changed",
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
                 {"--png", "", "Make a PNG of each page instead"},
                 {"--dpi", "N", "The dots an inch of a PNG (default: 300)"}}),
            run_print};
}

}  // namespace muster
