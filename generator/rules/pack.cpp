#include "rules/pack.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "data/yaml.hpp"
#include "rules/name_check.hpp"

namespace muster {
namespace {

/// Two files may each add to a map, such as `campaign` or `tables`, but not both give one value.
Node merged(const Node& first, const Node& second, Diagnostics& diagnostics) {
    std::vector<NodeEntry> entries(first.entries().begin(), first.entries().end());
    for (const auto& entry : second.entries()) {
        const auto known = std::find_if(entries.begin(), entries.end(),
                                        [&](const NodeEntry& other) { return other.name == entry.name; });
        if (known == entries.end())
            entries.push_back(entry);
        else if (known->value.is_map() && entry.value.is_map())
            known->value = merged(known->value, entry.value, diagnostics);
        else
            diagnostics.add({entry.key.where(),
                             fmt::format("\"{}\" is given twice", entry.name.text()),
                             "",
                             {{known->key.where(), "it is first given here"}}});
    }
    return Node::map(std::move(entries), first.where());
}

void check_roll(const NamedRoll& roll, NameCheck names) {
    for (const auto& field : roll.takes) {
        names.check(field.choices);
        names.declare(field.name);
    }
    for (const auto& [name, value] : roll.bindings) {
        names.check(value);
        names.declare(name);
    }
    for (const auto& [condition, message] : roll.refusals) {
        names.check(condition);
        names.check(message);
    }
    names.check(roll.working);
    names.check(roll.dice);
    names.declare(symbol<"roll">());
    names.check(roll.outcome);
}

void check(const Pack& pack, Diagnostics& diagnostics) {
    pack.rules.check(diagnostics);
    NameCheck names(pack.rules, pack.formulas, diagnostics);
    for (const auto& entry : pack.summary) names.check(entry.second);
    // Rolls and formulas see the view of the document that they are used with under this name.
    names.declare(symbol<"document">());
    for (const auto& roll : pack.rolls) check_roll(roll, names);
    if (pack.force) pack.force->check(pack.rules, names, diagnostics);
    if (pack.campaign) return check_names(*pack.campaign, pack.rules, pack.formulas, diagnostics);
    for (const auto& formula : pack.formulas) names.check(formula);
}

}  // namespace

PaperRule PaperRule::read(const Node& node, Diagnostics& diagnostics) {
    PaperRule paper;
    Keys keys(node, "a paper", diagnostics);
    keys.required("name", [&](const Node& name) { paper.name = name.name(); });
    keys.required("template", [&](const Node& name) { paper.template_name = name; });
    keys.optional("each", [&](const Node& loop) { paper.each = Loop::parse(loop); });
    keys.optional("when", [&](const Node& condition) { paper.when = Expression(condition); });
    keys.optional("owner", [&](const Node& text) { paper.owner = Expression::interpolated(text); });
    keys.optional("on-request", [&](const Node& flag) { paper.on_request = flag.flag(); });
    keys.optional("night-pack", [&](const Node& flag) { paper.in_night_pack = flag.flag(); });
    keys.optional("cards", [&](const Node& list) { paper.cards = Expression(list); });
    paper.deck = keys["deck"];
    keys.finish();
    return paper;
}

Pack Pack::load(const Node& name, const Library& library, Diagnostics& diagnostics) {
    return load_folder(folder_of(name, library), diagnostics);
}

Path Pack::folder_of(const Node& name, const Library& library) {
    std::string_view folder = name.name().text();
    if (folder.ends_with("@1")) folder.remove_suffix(2);
    return library.pack_named(folder, name.where());
}

Pack Pack::load_folder(const Path& folder, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    const auto main = read_yaml(folder / "pack.yaml", diagnostics);
    Keys(main, "a rule pack", diagnostics).accept_header();
    auto root = main;
    FilesRead files;
    for (const auto& file : main["includes"].items())
        diagnostics.attempt([&] {
            root = merged(root,
                          read_yaml(files.once(path_within(folder, file.text(), file.where()), file.where()),
                                    diagnostics, file.where()),
                          diagnostics);
        });
    diagnostics.stop_if_errors(errors);

    Pack pack{folder, main.where()};
    Keys keys(root, "a rule pack", diagnostics);
    keys.accept_header();
    keys["includes"];
    keys.required("name", [&](const Node& name) { pack.name = name.text(); });
    pack.credit = keys.text("credit");
    keys.each_entry("summary", [&](const NodeEntry& entry) {
        pack.summary.emplace_back(entry.key.text(), Expression::interpolated(entry.value));
    });
    pack.rules.read(keys, diagnostics);
    keys.each_entry("formulas", [&](const NodeEntry& entry) { pack.formulas.push_back(Formula::parse(entry)); });
    keys.each_entry("rolls",
                    [&](const NodeEntry& entry) { pack.rolls.push_back(NamedRoll::read(entry, diagnostics)); });
    keys.each_item("papers", [&](const Node& paper) { pack.papers.push_back(PaperRule::read(paper, diagnostics)); });
    keys.optional("campaign", [&](const Node& rules) { pack.campaign = CampaignRules::read(rules, diagnostics); });
    keys.optional("force", [&](const Node& rules) { pack.force = ForceRules::read(rules, diagnostics); });
    keys.finish();
    // A part that could not be read would make every use of it look unknown.
    diagnostics.stop_if_errors(errors);
    check(pack, diagnostics);
    diagnostics.stop_if_errors(errors);
    return pack;
}

Scope Pack::scope(const Rulebook& in_force) const {
    Scope scope;
    scope.values = &in_force.values();
    scope.formulas = &formulas;
    return scope;
}

Map Pack::view(const Rulebook& in_force) const {
    auto figures = scope(in_force);
    Map view{{"name", name},
             {"credit", credit},
             {"summary", list_of(summary, [&](const auto& entry) {
                  return Map{{"title", entry.first}, {"text", entry.second.typeset(figures)}};
              })}};
    view.set_all(in_force.view());
    return view;
}

std::vector<Node> read_house_rules(const Node& listed, const Path& folder, Diagnostics& diagnostics) {
    std::vector<std::pair<Number, Node>> dated;
    FilesRead files;
    const auto add = [&](const Node& rule) {
        const auto& round = rule["from-round"];
        diagnostics.attempt([&] { dated.emplace_back(round ? round.number() : -limits::largest_number, rule); });
    };
    for (const auto& item : listed.items()) {
        if (!item.is_scalar()) {
            add(item);
            continue;
        }
        diagnostics.attempt([&] {
            const auto file = read_yaml(files.once(path_within(folder, item.text(), item.where()), item.where()),
                                        diagnostics, item.where());
            std::for_each(file.items().begin(), file.items().end(), add);
        });
    }
    std::stable_sort(dated.begin(), dated.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Node> rules;
    rules.reserve(dated.size());
    for (auto& entry : dated) rules.push_back(std::move(entry.second));
    return rules;
}

}  // namespace muster
