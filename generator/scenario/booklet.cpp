#include "scenario/booklet.hpp"

#include "base/format.hpp"
#include "cards/deck_settings.hpp"
#include "scenario/parts.hpp"
#include "templating/template.hpp"

namespace muster {

BookletRules::BookletRules(Keys& keys, const Request& request) : template_name(keys["template"]) {
    if (!template_name) template_name = Node::scalar("scenario/booklet", {});
    read_setting(keys, request, "flip",
                 [&](const Node& edge) { folding.flips_on_long_edge = !flips_on_short_edge(edge); });
    read_setting(keys, request, "creep", [&](const Node& creep) {
        folding.creep = creep.length();
        if (folding.creep < 0 || folding.creep > most_creep || (creep.text() != "0" && Number::parse(creep.text())))
            creep.fail(
                fmt::format("creep is from 0mm to {:.0f}mm a sheet, not {}", most_creep / millimetres(1), creep.text()),
                "0.1mm suits ordinary paper");
    });
}

std::vector<Printout> BookletRules::printouts(const std::string& owner, const std::string& what,
                                              const Map& view) const {
    const auto in_order = [name = template_name, view](Press& press, const PageSink& sink) {
        press.load(name).print(view, sink, half_of(press.settings.paper));
    };
    const auto imposed = [in_order, folding = folding](Press& press, const PageSink& sink) {
        std::vector<Frame> pages;
        in_order(press, [&](Page page) { pages.push_back(std::move(page.frame)); });
        impose_folded(std::move(pages), press.settings.paper, folding, sink);
    };
    return {{owner, what, in_order, owner},
            {owner, what + "-imposed", imposed, owner,
             folding.flips_on_long_edge ? Duplex::long_edge : Duplex::short_edge}};
}

}  // namespace muster
