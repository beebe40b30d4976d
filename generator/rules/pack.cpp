#include "rules/pack.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "data/yaml/yaml.hpp"
#include "expr/name_check.hpp"
#include "rules/campaign_check.hpp"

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

void check(const Pack& pack, Diagnostics& diagnostics) {
    pack.rules.check(diagnostics);
    auto names = pack.name_check(diagnostics);
    const auto scope = pack.scope(pack.rules);
    for (const auto& entry : pack.summary) names.check(entry.second);
    for (const auto& roll : pack.rolls) roll.check_names(names, scope, diagnostics);
    if (pack.force) pack.force->check(pack.rules, names, scope, diagnostics);
    if (pack.campaign) return check_campaign_rules(pack, diagnostics);
    for (const auto& formula : pack.formulas) names.check(formula);
}

}  // namespace

PaperRule PaperRule::read(const Node& node, Diagnostics& diagnostics) {
    PaperRule paper;
    Keys keys(node, "a paper", diagnostics);
    keys.required("name", [&](const Node& name) { paper.name = name.name(); });
    keys.required("template", [&](const Node& name) { paper.template_name = name; });
    paper.repetition = Repetition::read(keys);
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
    if (pack.campaign) pack.campaign->find_shared_questions(pack.rules);
    return pack;
}

Scope Pack::scope(const Rulebook& in_force) const {
    Scope scope;
    scope.values = &in_force.values();
    scope.formulas = &formulas;
    return scope;
}

NameCheck Pack::name_check(Diagnostics& diagnostics) const {
    NameCheck names(specimen_of(rules.values()), formulas, diagnostics, NameCheck::Fallbacks::checked);
    // Rolls and formulas see the view of the document that they are used with under this name.
    names.declare_global(symbol<"document">());
    return names;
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

}  // namespace muster
