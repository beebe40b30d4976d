#include "app/check.hpp"

#include <set>

#include "app/kinds.hpp"
#include "app/pack_check.hpp"
#include "app/papers.hpp"
#include "app/print_run.hpp"
#include "data/yaml.hpp"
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
    if (pack.campaign || pack.force)
        view = add_pack_checks(pack, {}, opened, diagnostics);
    else
        opened = open_bare_scenario(pack, opened.library, diagnostics);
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
                Press(Library(owner_of(file)), {}, diagnostics).load(root);
            else if (!packs_in_use.contains(file.parent_path().lexically_normal()))
                check_pack(file, root, diagnostics);
        });
    }
    return documents.size() + others.size();
}

}  // namespace muster
