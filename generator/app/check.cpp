#include "app/check.hpp"

#include <set>

#include "app/campaign_kind.hpp"
#include "app/documents.hpp"
#include "data/yaml/yaml.hpp"
#include "force/force_kind.hpp"
#include "papers/papers.hpp"
#include "printing/presses.hpp"
#include "scenario/scenario_kind.hpp"
#include "templating/template.hpp"

namespace muster {
namespace {

/// The folder that holds the templates/ or rules/ which the file is under.
Path owner_of(const Path& file) {
    for (auto folder = file.parent_path(); folder.has_filename(); folder = folder.parent_path()) {
        if (folder.filename() == "templates" || folder.filename() == "rules") return folder.parent_path();
    }
    return file.parent_path();
}

/// Throws AlreadyReported if any is unknown, because laying the papers out would only meet it again.
void check_names(const Document& document, const Opened& opened, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    Diagnostics of_names;
    of_names.file_in_hand = diagnostics.file_in_hand;
    Presses(document, opened, {}).run(opened.name_checks.size(), of_names, [&](std::size_t i, Press& press) {
        opened.name_checks[i](press);
    });
    // A shipped template has branches for data of many kinds, and is not the user's to mend.
    for (const auto& fault : of_names.all()) {
        if (!is_shipped(fault.where)) diagnostics.add(fault);
    }
    diagnostics.stop_if_errors(errors);
}

void lay_out_papers(const Document& document, const Opened& opened, Diagnostics& diagnostics) {
    std::vector<const Printout*> printouts;
    for (const auto& printout : opened.printouts) {
        if (!printout.is_left_out) printouts.push_back(&printout);
    }
    Presses(document, opened, {}).run(printouts, diagnostics, [&](std::size_t i, Press& press) {
        rehearse(*printouts[i], press);
    });
}

/// With no view, any name could be right, but its functions, icons and pictures can still be looked up.
void check_template(const Path& file, const Node& root, Diagnostics& diagnostics) {
    Diagnostics found;
    found.attempt_all([&] { Press(Library(owner_of(file)), {}, found).load(root).check_names({}); });
    for (const auto& fault : found.all()) {
        if (fault.code != Diagnostic::Code::unknown_name && !is_shipped(fault.where)) diagnostics.add(fault);
    }
}

/// With no document to try it on, its papers are printed for one that is made up.
void check_pack(const Path& file, const Node& root, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    const auto pack = Pack::load_folder(file.parent_path(), diagnostics);
    const Document document{file, root};
    Opened opened{.name = pack.name,
                  .library = Library(owner_of(file)).with_pack(pack.folder),
                  .pack = &pack,
                  .rules = &pack.rules};
    Map view;
    if (pack.campaign) view = add_campaign_checks(pack, {}, opened, diagnostics);
    if (pack.force) add_force_checks(pack, {}, opened);
    if (!pack.campaign && !pack.force) opened = open_bare_scenario(pack, opened.library, diagnostics);
    check_names(document, opened, diagnostics);
    diagnostics.stop_if_errors(errors);
    if (pack.campaign) opened.printouts = printouts_of(pack.papers, pack.formulas, view, pack.name);
    lay_out_papers(document, opened, diagnostics);
}

}  // namespace

std::size_t check(const Path& path, Request request, Diagnostics& diagnostics) {
    request.purpose = Request::Purpose::check;
    std::vector<Path> others;
    std::set<Path> packs_in_use;
    const auto documents = find_documents(path, request, diagnostics, &others);
    for (const auto& document : documents) {
        diagnostics.file_in_hand = Location::whole_file(shown(document.file));
        diagnostics.attempt([&] {
            const auto opened = document.kind->open(document, request, diagnostics);
            if (opened.pack) packs_in_use.insert(opened.pack->folder.lexically_normal());
            check_names(document, opened, diagnostics);
            lay_out_papers(document, opened, diagnostics);
        });
    }
    for (const auto& file : others) {
        diagnostics.file_in_hand = Location::whole_file(shown(file));
        diagnostics.attempt([&] {
            const auto root = read_yaml(file, diagnostics);
            if (root["kind"].name() == symbol<"template">())
                check_template(file, root, diagnostics);
            else if (!packs_in_use.contains(file.parent_path().lexically_normal()))
                check_pack(file, root, diagnostics);
        });
    }
    return documents.size() + others.size();
}

}  // namespace muster
