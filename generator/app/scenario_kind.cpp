// `kind: scenario`, and bare Markdown files.
#include "app/booklet.hpp"
#include "app/kinds.hpp"
#include "app/scenario_prose.hpp"
#include "templating/prose.hpp"

namespace muster {
namespace {

Opened open_scenario(const Document& document, const Request& request, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    auto text = ScenarioText::read(document, diagnostics);
    Keys keys(text.root, "a scenario", diagnostics);
    keys.accept_header();
    keys["prose"];
    const auto title = text.take_title(keys.text("name", keys.text("title")));
    Opened opened{.name = title.empty() ? document.file.stem().string() : title,
                  .library = document.library(),
                  .paper = keys["paper"]};
    const BookletRules booklet(keys, request);
    const auto prose = std::make_shared<Prose>();
    prose->blocks = without_secrets(std::move(text.blocks));
    opened.view = [prose, name = opened.name] { return Map{{"name", name}, {"outline", outline_of(prose->blocks)}}; };
    opened.printouts = booklet.printouts(opened.name, "booklet", {{"name", opened.name}, {"prose", prose.get()}});
    keys.optional("papers", [&](const Node& papers) {
        Symbols wanted;
        for (const auto& name : papers.items()) wanted.push_back(name.name());
        std::erase_if(opened.printouts, [&](const Printout& paper) { return !contains(wanted, Symbol(paper.what)); });
    });
    keys.finish();
    diagnostics.stop_if_errors(errors);
    opened.keep = prose;
    return opened;
}

}  // namespace

DocumentKind scenario_kind() { return {"scenario", {"md", "markdown"}, {}, open_scenario}; }

}  // namespace muster
