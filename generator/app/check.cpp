#include "app/check.hpp"

#include "app/print_run.hpp"
#include "data/yaml.hpp"
#include "rules/pack.hpp"
#include "templating/press.hpp"

namespace muster {
namespace {

/// The folder that holds the templates/ or rules/ which the file is under.
Path owner_of(const Path& file) {
    for (auto folder = file.parent_path(); folder.has_filename(); folder = folder.parent_path()) {
        if (folder.filename() == "templates" || folder.filename() == "rules") return folder.parent_path();
    }
    return file.parent_path();
}

void check_pack_or_template(const Path& file, Diagnostics& diagnostics) {
    const auto root = read_yaml(file, diagnostics);
    const Library library(owner_of(file));
    if (root["kind"].name() == symbol<"template">()) {
        Press(library, {}, diagnostics).load(root);
        return;
    }
    const auto pack = Pack::load_folder(file.parent_path(), diagnostics);
    Press press(library.with_pack(pack.folder), {}, diagnostics);
    for (const auto& paper : pack.papers) diagnostics.attempt([&] { press.load(paper.template_name); });
}

}  // namespace

std::size_t check(const Path& path, Request request, Diagnostics& diagnostics) {
    request.purpose = Request::Purpose::check;
    const PrintOptions usual;
    std::vector<Path> others;
    const auto documents = find_documents(path, request, diagnostics, &others);
    for (const auto& file : others) diagnostics.attempt([&] { check_pack_or_template(file, diagnostics); });
    for (const auto& document : documents) {
        diagnostics.file_in_hand = Location::whole_file(shown(document.file));
        diagnostics.attempt([&] {
            auto opened = document.kind->open(document, request, diagnostics);
            std::erase_if(opened.printouts, [](const Printout& printout) { return printout.on_request; });
            on_presses(opened, usual, opened.printouts.size(), diagnostics,
                       [&](std::size_t i, Press& press) { rehearse(opened.printouts[i], press); });
        });
    }
    return documents.size() + others.size();
}

}  // namespace muster
