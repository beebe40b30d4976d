#include "app/scenario_rules.hpp"

#include "base/format.hpp"

namespace muster {
namespace {

NodeEntry entry_of(std::string_view key, Node value) { return {Symbol(key), value, std::move(value)}; }

bool has_unit(const std::string& text) { return parse_length(text) && !Number::parse(text); }

}  // namespace

ScenarioRules::ScenarioRules(Keys& keys, const Library& library, const std::string& name, Diagnostics& diagnostics)
    : pack(keys["rules"] ? Pack::load(keys["rules"], library, diagnostics) : Pack{.name = name}),
      settings_(keys["settings"]) {
    const auto errors = diagnostics.error_count();
    if (pack.campaign || pack.force) pack.papers.clear();
    // House rules are listed for all to see, so they come before any secret table is there to be changed.
    for (const auto& rule : read_house_rules(keys["house-rules"], library.document_folder(), diagnostics))
        diagnostics.attempt([&] { pack.rules.amend(rule, diagnostics); });
    std::vector<NodeEntry> tables;
    keys.each_entry("tables", [&](const NodeEntry& table) {
        tables.push_back({table.name, table.key, take_secret(table)});
    });
    Node own_settings;
    keys.optional("settings", [&](const Node& settings) { own_settings = amend_known(settings, diagnostics); });
    Keys added(
        Node::map({entry_of("tables", Node::map(std::move(tables), {})), entry_of("settings", own_settings)}, {}),
        "a scenario", diagnostics);
    pack.rules.read(added, diagnostics);
    keys.each_entry("rolls", [&](const NodeEntry& roll) {
        pack.rolls.insert(pack.rolls.begin(), NamedRoll::read(roll, diagnostics));
    });
    pack.rules.check(diagnostics);
    sound = diagnostics.error_count() == errors;
}

Node ScenarioRules::take_secret(const NodeEntry& table) {
    std::vector<NodeEntry> kept;
    for (const auto& entry : table.value.entries()) {
        if (entry.name != symbol<"secret">())
            kept.push_back(entry);
        else if (entry.value.flag())
            secret_tables_.push_back(table.name);
    }
    return Node::map(std::move(kept), table.value.where());
}

/// Changes the settings that the pack has, and returns the others.
Node ScenarioRules::amend_known(const Node& settings, Diagnostics& diagnostics) {
    std::vector<NodeEntry> changed{entry_of("source", Node::scalar("published", {}))}, own;
    const auto known = spellings(this->settings().keys());
    for (const auto& entry : settings.entries()) {
        const auto* old = pack.rules.values().find(entry.name);
        if (old && old->is_text() && has_unit(old->text()) && !has_unit(entry.value.text()))
            diagnostics.error(entry.value.where(), fmt::format("\"{}\" is a length, with its unit", entry.name.text()),
                              fmt::format("it is usually {}", old->text()));
        else if (!old && !entry.value.is_map() && !nearest(entry.name.text(), known).empty())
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
    Map tables = view.find(symbol<"tables">())->map(), figures;
    for (const auto name : secret_tables_) {
        if (!tables.find(name)) continue;
        auto table = tables.find(name)->map();
        table.set("secret", true);
        tables.set(name, std::move(table));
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
