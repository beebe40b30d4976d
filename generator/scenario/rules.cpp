#include "scenario/rules.hpp"

#include "base/format.hpp"
#include "rules/house_rules.hpp"

namespace muster {
namespace {

NodeEntry entry_of(std::string_view key, Node value) { return {Symbol(key), value, std::move(value)}; }

/// The mark is for Secrets to read.
Node without_mark(const Node& map) {
    std::vector<NodeEntry> kept;
    for (const auto& entry : map.entries()) {
        if (entry.name == symbol<"secret">())
            entry.value.flag();
        else
            kept.push_back(entry);
    }
    return Node::map(std::move(kept), map.where());
}

}  // namespace

ScenarioRules::ScenarioRules(const ScenarioInputs& inputs, Keys& keys, Diagnostics& diagnostics)
    : pack(inputs.pack), settings_(keys["settings"]), unlisted_tables_(inputs.unlisted_tables) {
    const auto errors = diagnostics.error_count();
    if (pack.campaign || pack.force) pack.papers.clear();
    std::vector<Node> house_rules;
    for (const auto& rule : inputs.house_rules) diagnostics.attempt([&] { house_rules.push_back(without_mark(rule)); });
    pack.rules = rules_in_force(pack.rules, house_rules, "a scenario", diagnostics);

    std::vector<NodeEntry> tables;
    keys.each_entry("tables", [&](const NodeEntry& table) {
        tables.push_back({table.name, table.key, without_mark(table.value)});
    });
    Node own_settings;
    keys.optional("settings", [&](const Node& settings) { own_settings = amend_known(settings, diagnostics); });
    Keys added(
        Node::map({entry_of("tables", Node::map(std::move(tables), {})), entry_of("settings", own_settings)}, {}),
        "a scenario", diagnostics);
    pack.rules.read(added, diagnostics);
    const auto packs_rolls = pack.rolls.size();
    keys.each_entry("rolls", [&](const NodeEntry& roll) {
        pack.rolls.insert(pack.rolls.begin(), NamedRoll::read(roll, diagnostics));
    });
    pack.rules.check(diagnostics);
    sound = diagnostics.error_count() == errors;
    for (std::size_t i = 0; sound && !inputs.is_withheld && i + packs_rolls < pack.rolls.size(); ++i)
        pack.rolls[i].check_names(pack.name_check(diagnostics), pack.scope(pack.rules), diagnostics);
    if (inputs.is_withheld) pack.rules.remove_if(inputs.is_withheld);
}

/// Changes the settings that the pack has, and returns the others.
Node ScenarioRules::amend_known(const Node& settings, Diagnostics& diagnostics) {
    std::vector<NodeEntry> changed{entry_of("source", Node::scalar("published", {}))}, own;
    const auto known = spellings(this->settings().keys());
    for (const auto& entry : settings.entries()) {
        const auto* old = pack.rules.values().find(entry.name);
        if (!old && !entry.value.is_map() && !nearest(entry.name.text(), known).empty())
            diagnostics.error(entry.key.where(), fmt::format("unknown setting \"{}\"", entry.name.text()),
                              suggest(entry.name.text(), known) + " If it is a new one, write {value: ...}");
        else
            (old ? changed : own).push_back(entry);
    }
    pack.rules.amend(Node::map(std::move(changed), settings.where()), diagnostics);
    return Node::map(std::move(own), settings.where());
}

Map ScenarioRules::settings() const {
    Map settings;
    for (const auto& [name, value] : pack.rules.values()) {
        if (!pack.rules.table(name)) settings.add(name, value);
    }
    return settings;
}

Map ScenarioRules::view(Diagnostics& diagnostics) const {
    auto view = pack.view(pack.rules);
    Map tables, figures;
    for (const auto& [name, table] : view.find(symbol<"tables">())->map()) {
        if (!contains(unlisted_tables_, name)) tables.add(name, table);
    }
    auto scope = pack.scope(pack.rules);
    for (const auto& formula : pack.formulas) {
        if (!formula.parameters.empty() || pack.campaign || pack.force) continue;
        const auto figure = scope.call(formula, {});
        figures.add(formula.name, figure);
        if (figure.is_map() && figure["rows"].is_list()) tables.set(formula.name, figure);
        // This one is how a pack refuses settings that make no sense.
        if (formula.name != symbol<"setting_faults">()) continue;
        for (const auto& [setting, fault] : figure.map()) {
            if (fault.truthy())
                diagnostics.error(settings_[setting] ? settings_[setting].where() : diagnostics.file_in_hand,
                                  fault.text());
        }
    }
    view.set_all({{"tables", tables}, {"figures", figures}});
    return view;
}

}  // namespace muster
