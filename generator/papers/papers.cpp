#include "papers/papers.hpp"

#include "base/format.hpp"
#include "cards/card_columns.hpp"
#include "cards/card_maker.hpp"
#include "templating/look.hpp"
#include "templating/properties.hpp"
#include "templating/template.hpp"

namespace muster {
namespace {

std::string title_of(const std::string& owner, const std::string& what) {
    return what.empty() ? owner : fmt::format("{}: {}", owner, replace_all(what, "-", " "));
}

/// A setting with each `$(…)` in it worked out. One that comes out blank is left at its default.
Node worked_out(const Node& setting, Scope& scope) {
    std::vector<Node> items;
    if (setting.is_list()) {
        for (const auto& item : setting.items()) items.push_back(worked_out(item, scope));
        return Node::list(std::move(items), setting.where());
    }
    if (!setting.is_scalar()) return setting;
    const auto value = Expression::interpolated(setting).evaluate(scope);
    if (!value.is_list()) return value.text().empty() ? Node() : Node::scalar(value.text(), setting.where());
    for (const auto& item : value.list()) items.push_back(Node::scalar(item.text(), setting.where()));
    return Node::list(std::move(items), setting.where());
}

/// These two are worked out later, for each card.
bool is_by_card(Symbol setting) { return setting == symbol<"template">() || setting == symbol<"back">(); }

std::shared_ptr<const Deck> deck_of(const PaperRule& paper, const std::string& owner, Scope& scope) {
    std::vector<NodeEntry> settings;
    for (const auto& entry : paper.deck.entries()) {
        settings.push_back(
            {entry.name, entry.key, is_by_card(entry.name) ? entry.value : worked_out(entry.value, scope)});
    }
    Diagnostics diagnostics;
    Keys keys(Node::map(std::move(settings), paper.deck.where()), "a deck", diagnostics);
    auto deck = std::make_shared<Deck>(
        Deck{.name = title_of(owner, paper.name.text()), .settings = DeckSettings::read(keys), .view = *scope.values});
    keys.optional("paper", [&](const Node& size) {
        deck->paper = size.blame([&] { return parse_paper(as_one_value(size).text()); });
    });
    keys.finish();
    if (!deck->settings.front) deck->settings.front = paper.template_name;

    const auto quantity = deck->settings.quantity ? deck->settings.quantity.name() : Symbol();
    blame(paper.cards.where(), [&] {
        const auto records = paper.cards.evaluate(scope);
        for (const auto& record : records.list()) deck->add(record, {}, quantity, diagnostics);
        deck->columns = describe_columns(columns_of(deck->cards), deck->cards);
        if (!diagnostics.all().empty()) throw Fault(diagnostics.all().front());
    });
    return deck;
}

}  // namespace

Printout paged_printout(std::string owner, std::string what, Node template_name, Map view) {
    auto title = title_of(owner, what);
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
        paper.repetition.run(scope, [&] {
            auto own_view = view;
            for (const auto& [name, value] : scope.bindings()) own_view.set(name, value);
            const Temporarily with_own(scope.values, &own_view);
            const auto whose = paper.owner ? paper.owner.text(scope) : owner;
            auto& printout = printouts.emplace_back(
                paper.cards ? deck_printout(deck_of(paper, whose, scope), whose, paper.name.text())
                            : paged_printout(whose, paper.name.text(), paper.template_name, std::move(own_view)));
            printout.on_request = paper.on_request;
            printout.in_night_pack = paper.in_night_pack;
        });
    }
    return printouts;
}

void check_paper_names(const PaperRule& paper, const Formulas& formulas, const Map& view, Press& press) {
    auto names = paper.repetition.checked({view, formulas, press.diagnostics, NameCheck::Fallbacks::forgiven});
    names.check(paper.owner);
    auto own_view = view;
    for (const auto& [name, specimen] : names.declared()) own_view.set(name, specimen);
    if (!paper.cards) return press.load(paper.template_name).check_names(own_view);

    for (const auto& entry : paper.deck.entries()) {
        for (const auto& setting : entry.value.items()) {
            if (setting.is_scalar() && !is_by_card(entry.name)) names.check(Expression::interpolated(setting));
        }
    }
    const auto& front = paper.deck["template"];
    const Deck deck{.settings = {.front = front ? front : paper.template_name, .back = paper.deck["back"]},
                    .view = own_view};
    // A card's fields are names in its template, so if they cannot be known then no name can be called unknown.
    if (const auto record = item_specimen(names.check(paper.cards)); record.is_map())
        CardMaker(deck, press).check_names(record);
}

void add_paper_checks(const Pack& pack, const Map& specimen, Opened& opened) {
    for (const auto& paper : pack.papers)
        opened.name_checks.emplace_back(
            [&paper, &pack, specimen](Press& press) { check_paper_names(paper, pack.formulas, specimen, press); });
}

}  // namespace muster
