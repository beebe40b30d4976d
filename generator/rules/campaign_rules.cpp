#include "rules/campaign_rules.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

Symbols symbols(std::string_view words) {
    const auto listed = split(words, " ");
    return {listed.begin(), listed.end()};
}

Profile read_profile(Keys& keys, Symbol self, const Symbols& built_in, Diagnostics& diagnostics) {
    Profile profile;
    Symbols taken = built_in;
    const auto claim = [&](const NodeEntry& entry) {
        if (contains(taken, entry.name))
            entry.key.fail(fmt::format("a {} has \"{}\" already", self.text(), entry.name.text()));
        taken.push_back(entry.name);
    };
    const auto add_field = [&](const NodeEntry& entry) {
        claim(entry);
        profile.fields.push_back(Field::read(entry, diagnostics));
    };
    const auto add_formula = [&](const NodeEntry& entry) {
        claim(entry);
        auto formula = Formula::parse(entry);
        if (!formula.parameters.empty())
            entry.key.fail("a formula that takes values belongs under the pack's own \"formulas\"");
        formula.parameters = {self};
        profile.formulas.push_back(std::move(formula));
    };
    keys.each_entry("fields", add_field);
    profile.first_reported = profile.fields.size();
    keys.each_entry("report", add_field);
    keys.each_entry("formulas", add_formula);
    keys.each_entry("shows", [&](const NodeEntry& entry) {
        add_formula(entry);
        profile.shown.push_back(entry.name);
    });
    for (const auto& field : profile.fields) profile.names.push_back(field.name);
    for (const auto& formula : profile.formulas) profile.names.push_back(formula.name);
    for (const auto& field : profile.reported()) profile.blank_report.push_back(field.blank());
    return profile;
}

OrderKind read_order_kind(const NodeEntry& entry, Diagnostics& diagnostics) {
    OrderKind kind{entry.name, entry.key.where()};
    Keys keys(entry.value, "an order", diagnostics);
    kind.rule = keys.text("rule");
    kind.example = keys.text("example");
    keys.each_entry("takes", [&](const NodeEntry& field) { kind.takes.push_back(Field::read(field, diagnostics)); });
    keys.optional("recruits", [&](const Node& flag) { kind.recruits = flag.flag(); });
    keys.optional("offers", [&](const Node& list) { kind.offers = Expression(list); });
    keys.optional("covers", [&](const Node& name) {
        if (!index_of(kind.takes, name.name())) name.fail(fmt::format("this order does not take \"{}\"", name.text()));
        kind.covers = name.name();
    });
    keys.required("do", [&](const Node& steps) { kind.steps = read_steps(steps, kind.rule, diagnostics); });
    keys.finish();
    return kind;
}

void read_ledger(const Node& node, CampaignRules& rules, Diagnostics& diagnostics) {
    for (const auto& entry : node.entries()) {
        Keys keys(entry.value, "a ledger column", diagnostics);
        LedgerColumn column{entry.name, keys.text("title", entry.name.text())};
        keys.optional("cost", [&](const Node& flag) { column.is_cost = flag.flag(); });
        keys.optional("purchases",
                      [&](const Node& flag) { rules.purchases = flag.flag() ? rules.ledger.size() : rules.purchases; });
        keys.finish();
        rules.ledger.push_back(std::move(column));
    }
    if (rules.ledger.empty()) node.fail("a ledger needs at least one column");
}

SimulationRules read_simulation(const Node& node, Diagnostics& diagnostics) {
    SimulationRules simulation;
    Keys keys(node, "a pack's simulation", diagnostics);
    keys.each_entry("assumes",
                    [&](const NodeEntry& entry) { simulation.assumptions.push_back(Field::read(entry, diagnostics)); });
    keys.optional("break-even", [&](const Node& name) {
        if (!index_of(simulation.assumptions, name.name()))
            name.fail(fmt::format("nothing called \"{}\" is assumed", name.text()));
        simulation.income = name.name();
    });
    keys.required("report", [&](const Node& steps) { simulation.report = read_steps(steps, "", diagnostics); });
    simulation.afterwards = read_steps(keys["afterwards"], "", diagnostics);
    keys.finish();
    return simulation;
}

void visit_steps(const Steps& steps, const std::function<void(const Step&)>& visit) {
    for (const auto& step : steps) {
        visit(step);
        for (const auto& effect : step.effects) visit_steps(effect.bills, visit);
        visit_steps(step.then, visit);
        visit_steps(step.otherwise, visit);
    }
}

}  // namespace

const EngineNames& engine_names() {
    static const EngineNames names{
        symbols("unit battle opponents allies missed_rounds short"),
        symbols(
            "name id player treasury debt loans stockpile fighters departed former vacant_places disbanded battles"),
        symbols("name id place equipment fate replaced"), symbols("original outstanding age"), symbols("name round")};
    return names;
}

CampaignRules CampaignRules::read(const Node& node, Diagnostics& diagnostics) {
    CampaignRules rules;
    Keys keys(node, "a pack's campaign", diagnostics);
    rules.currency = keys.text("currency");
    keys.optional("items", [&](const Node& list) { rules.items = Expression(list); });
    keys.optional("scoring", [&](const Node& formula) { rules.scoring = Expression(formula); });
    keys.required("ledger", [&](const Node& ledger) { read_ledger(ledger, rules, diagnostics); });
    keys.optional("unit", [&](const Node& profile) {
        Keys inner(profile, "a pack's unit", diagnostics);
        rules.unit = read_profile(inner, symbol<"unit">(), engine_names().unit, diagnostics);
        inner.each_item("known-to-opponents", [&](const Node& name) {
            if (!find_formula(rules.unit.formulas, name.name()) && !index_of(rules.unit.fields, name.name()))
                name.fail(fmt::format("a unit has no \"{}\"", name.text()));
            if (const auto field = index_of(rules.unit.fields, name.name());
                field && *field >= rules.unit.first_reported && rules.unit.fields[*field].kept)
                name.fail(fmt::format("steps set \"{}\" after the battle, when it is too late for opponents to know it",
                                      name.text()));
            rules.known_to_opponents.push_back(name.name());
        });
        inner.finish();
    });
    keys.optional("fighter", [&](const Node& profile) {
        Keys inner(profile, "a pack's fighter", diagnostics);
        rules.fighter = read_profile(inner, symbol<"fighter">(), engine_names().fighter, diagnostics);
        inner.each_item("dead-when", [&](const Node& fate) { rules.fatal_fates.push_back(fate.name()); });
        inner.each_entry("slots", [&](const NodeEntry& entry) {
            rules.slots.push_back({entry.name, entry.key.where(), Field::Type::item, Expression(entry.value)});
        });
        inner.finish();
    });
    keys.each_entry("orders",
                    [&](const NodeEntry& entry) { rules.orders.push_back(read_order_kind(entry, diagnostics)); });
    keys.each_entry("procedures", [&](const NodeEntry& entry) {
        rules.procedures.emplace_back(entry.name, read_steps(entry.value, "", diagnostics));
    });
    rules.raising = read_steps(keys["raising"], "", diagnostics);
    keys.required("after-a-battle",
                  [&](const Node& steps) { rules.after_battle = read_steps(steps, "", diagnostics); });
    rules.when_absent = read_steps(keys["when-absent"], "", diagnostics);
    keys.optional("simulation",
                  [&](const Node& simulation) { rules.simulation = read_simulation(simulation, diagnostics); });
    keys.finish();
    return rules;
}

const OrderKind* CampaignRules::order(Symbol name) const {
    const auto found =
        std::find_if(orders.begin(), orders.end(), [&](const OrderKind& kind) { return kind.name == name; });
    return found == orders.end() ? nullptr : &*found;
}

const Steps* CampaignRules::procedure(Symbol name) const {
    const auto found =
        std::find_if(procedures.begin(), procedures.end(), [&](const auto& entry) { return entry.first == name; });
    return found == procedures.end() ? nullptr : &found->second;
}

std::optional<std::size_t> CampaignRules::column(Symbol name) const {
    const auto found =
        std::find_if(ledger.begin(), ledger.end(), [&](const LedgerColumn& column) { return column.name == name; });
    return found == ledger.end() ? std::nullopt : std::optional<std::size_t>(found - ledger.begin());
}

void CampaignRules::each_step(const std::function<void(const Step&)>& visit) const {
    for (const auto* steps : {&raising, &after_battle, &when_absent}) visit_steps(*steps, visit);
    for (const auto& kind : orders) visit_steps(kind.steps, visit);
    for (const auto& entry : procedures) visit_steps(entry.second, visit);
}

}  // namespace muster
