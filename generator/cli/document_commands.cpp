// new, check and data.
#include "cli/document_commands.hpp"

#include <algorithm>

#include "app/check.hpp"
#include "app/documents.hpp"
#include "app/start.hpp"
#include "base/format.hpp"
#include "data/yaml/json.hpp"

namespace muster {

std::vector<Parameter> with_document_options(std::vector<Parameter> parameters) {
    parameters.push_back({"--data", "FILE", "Read this in place of the document's own data file"});
    for (const auto& kind : document_kinds()) {
        for (const auto& option : kind.options) {
            const auto name = "--" + option.name;
            if (std::none_of(parameters.begin(), parameters.end(),
                             [&](const Parameter& known) { return known.names == name; }))
                parameters.push_back(
                    {name, option.value_name, fmt::format("[{}] {}", kind.name, option.help), Parameter::Count::many});
        }
    }
    return parameters;
}

Request request_from(const Arguments& arguments, Request::Purpose purpose) {
    Request request{purpose};
    if (arguments.has("data")) request.data_file = arguments.one("data");
    request.only_changed = arguments.has("changed");
    for (const auto& kind : document_kinds()) {
        for (const auto& option : kind.options) {
            if (arguments.has(option.name)) request.options[option.name] = arguments.all(option.name);
        }
    }
    return request;
}

Command new_command() {
    Strings kinds;
    for (const auto& kind : document_kinds()) kinds.push_back(kind.name);
    return {
        "new",
        "Start a commented, working document",
        "It never overwrites anything. Under a pack that has a generator, a force is made up from the "
        "seed.\n\nExamples:\n  muster new campaign marches\n  muster new force levy --rules PACK --seed 7 NAME=VALUE",
        {{"KIND", "", "What to start", Parameter::Count::required, kinds},
         {"DIR", "", "The folder to start it in, or a .yaml file for a document that is one file",
          Parameter::Count::required},
         {"SETTINGS", "", "NAME=VALUE, for a pack's generator", Parameter::Count::many},
         {"--rules", "PACK", "The game to start it for"},
         {"--seed", "TEXT", "Start it the same way every time"}},
        [](const Arguments& arguments, Console& console) {
            const auto folder = arguments.one("DIR");
            for (const auto& file : start_document({arguments.one("KIND"), folder, arguments.one("rules"),
                                                    arguments.one("seed"), arguments.all("SETTINGS")},
                                                   console.diagnostics))
                console.result(shown(file) + "\n");
            console.say(fmt::format("Edit these, and then run \"muster print {}\".\n", folder));
        }};
}

Command check_command() {
    return {
        "check", "Report every fault at once, and write nothing",
        "It reads the files, replays any campaign and lays out every page. Steps that are pending are not faults.",
        with_document_options({{"PATH", "", "A document, rule pack or template, or a folder of them (default: here)"}}),
        [](const Arguments& arguments, Console& console) {
            const auto count = check(arguments.one("PATH", "."), request_from(arguments, Request::Purpose::check),
                                     console.diagnostics);
            if (console.diagnostics.error_count() == 0)
                console.result(count == 1 ? "No faults.\n"
                                          : fmt::format("No faults in {} documents, packs and templates.\n", count));
        }};
}

Command data_command() {
    return {"data", "Show a document's view, as JSON",
            "The view is all that a template can print, under the names that it would use.",
            with_document_options({{"PATH", "", "A document, or the folder that holds one (default: here)"}}),
            [](const Arguments& arguments, Console& console) {
                const auto request = request_from(arguments, Request::Purpose::view);
                const auto document = find_document(arguments.one("PATH", "."), request, console.diagnostics);
                const auto opened = document.kind->open(document, request, console.diagnostics);
                console.diagnostics.stop_if_errors();
                console.result_as_is(to_json(opened.view()));
            }};
}

}  // namespace muster
