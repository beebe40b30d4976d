#include "papers/sheet_kind.hpp"

#include "expr/specimen.hpp"
#include "papers/papers.hpp"
#include "printing/data_file.hpp"
#include "templating/press.hpp"
#include "templating/template.hpp"

namespace muster {
namespace {

Opened open_sheet(const Document& document, const Request& /*request*/, Diagnostics& diagnostics) {
    Keys keys(document.root, "a sheet", diagnostics);
    keys.accept_header();
    Opened opened{.name = keys.text("name", document.file.stem().string()),
                  .library = document.library(),
                  .paper = keys["paper"]};
    Node template_name;
    keys.required("template", [&](const Node& name) { template_name = name; });
    Value data;
    diagnostics.attempt([&] { data = to_value(read_data(document, keys, diagnostics)); });
    keys.finish_or_stop();

    auto view = data.is_map() ? data.map() : Map{{"rows", data.is_nothing() ? List() : data}};
    if (!view.find(symbol<"name">())) view.set("name", opened.name);
    opened.view = [view] { return view; };
    opened.name_checks.emplace_back([=](Press& press) { press.load(template_name).check_names(specimen_of(view)); });
    opened.printouts.push_back(paged_printout(opened.name, "", template_name, std::move(view)));
    return opened;
}

}  // namespace

DocumentKind sheet_kind() { return {"sheet", {}, {}, open_sheet}; }

}  // namespace muster
