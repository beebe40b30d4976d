#include "app/papers.hpp"

#include <fmt/core.h>

#include "templating/template.hpp"

namespace muster {

Printout paged_printout(std::string owner, std::string what, Node template_name, Map view) {
    auto title = what.empty() ? owner : fmt::format("{}: {}", owner, replace_all(what, "-", " "));
    auto pages = [name = std::move(template_name), view = std::move(view)](Press& press, const PageSink& sink) {
        press.load(name).print(view, sink);
    };
    return {std::move(owner), std::move(what), std::move(pages), std::move(title)};
}

std::vector<Printout> printouts_of(const std::vector<PaperRule>& papers, const Formulas& formulas, const Map& view,
                                   const std::string& owner) {
    std::vector<Printout> printouts;
    for (const auto& paper : papers) {
        Scope scope;
        scope.values = &view;
        scope.formulas = &formulas;
        const auto items = paper.each ? paper.each->items.evaluate(scope) : Value(List(1));
        for (const auto& item : items.list()) {
            auto own_view = view;
            if (paper.each) own_view.set(paper.each->variable, item);
            scope.values = &own_view;
            if (!paper.when.holds(scope)) continue;
            auto whose = paper.owner ? paper.owner.text(scope) : owner;
            auto& printout = printouts.emplace_back(
                paged_printout(std::move(whose), paper.name.text(), paper.template_name, std::move(own_view)));
            printout.on_request = paper.on_request;
            printout.in_night_pack = paper.in_night_pack;
        }
    }
    return printouts;
}

}  // namespace muster
