// A unit's file.
#include "base/format.hpp"
#include "campaign/facts/readers.hpp"

namespace muster {
namespace {

LoanFacts read_loan(const Node& node, Diagnostics& diagnostics) {
    if (!node.is_map()) return {Money(node.whole(1)), Money(node.whole(1))};
    LoanFacts loan;
    Keys keys(node, "a debt", diagnostics);
    keys.required("original", [&](const Node& sum) { loan.outstanding = loan.original = Money(sum.whole(1)); });
    keys.optional("outstanding",
                  [&](const Node& sum) { loan.outstanding = Money(sum.whole(1, loan.original.coins())); });
    keys.finish();
    return loan;
}

std::vector<Value> read_lasting(const Profile& profile, Keys& keys, FieldReader& reader) {
    auto values = reader.read_all(profile.lasting(), keys);
    for (const auto& field : profile.reported()) values.push_back(field.blank());
    return values;
}

}  // namespace

Node FactsReader::named_alone(const Node& name) {
    const auto text = lower_case(name.text());
    if (!name.quoted() && (text.find_first_of(",(") != std::string::npos || text.find(" with ") != std::string::npos))
        name.fail(fmt::format("\"{}\" could be one fighter's name, or more than that", name.text()),
                  "give each fighter a dash, and anything else as in {name: Ned, equipment: [spear]}; if it is all one "
                  "name, put it in quotes");
    return name.under(symbol<"name">());
}

Identity FactsReader::identity(Keys& keys) {
    Identity identity;
    keys.required("name", [&](const Node& name) { identity = {name.name(), name.name(), "", name.where()}; });
    keys.optional("id", [&](const Node& id) { identity.id = id.name(); });
    identity.slug = slug(identity.id.text());
    return identity;
}

FighterFacts FactsReader::fighter(Keys& keys) const {
    FighterFacts fighter{identity(keys), read_lasting(campaign.rules().fighter, keys, fields)};
    keys.optional("equipment", [&](const Node& items) { fighter.equipment = fields.read_items(items); });
    for (const auto& slot : campaign.rules().slots)
        keys.optional(slot.name.text(),
                      [&](const Node& item) { fighter.equipment.push_back(fields.read(slot, item).name()); });
    return fighter;
}

UnitFacts FactsReader::unit(const Node& root) const {
    Keys keys(root, "a unit", diagnostics);
    keys.accept_header();
    UnitFacts unit{identity(keys), keys.text("player"), read_lasting(campaign.rules().unit, keys, fields)};
    unit.taken_over = static_cast<bool>(keys["treasury"]);
    keys.required(unit.taken_over ? "treasury" : "funds", [&](const Node& sum) { unit.funds = Money(sum.whole(0)); });
    if (const auto& funds = keys["funds"]; funds && unit.taken_over)
        diagnostics.error(funds.where(), "a unit has funds or a treasury, not both",
                          "\"funds\" raises a new unit; \"treasury\" takes one over from paper as it stands");
    keys.optional("joins", [&](const Node& round) { unit.joins = round.number(); });
    unit.permit = keys.text("permit");
    keys.optional("stockpile", [&](const Node& items) { unit.stockpile = fields.read_items(items); });
    keys.each_item("debts", [&](const Node& debt) {
        if (!unit.taken_over)
            debt.fail("only a unit that is taken over from paper starts with debts",
                      "give its \"treasury\" in place of \"funds\"");
        unit.loans.push_back(read_loan(debt, diagnostics));
    });
    keys.required("fighters", [&](const Node& fighters) {
        if (fighters.items().empty()) fighters.fail("a unit needs at least one fighter");
    });
    keys.each_item("fighters", [&](const Node& node) {
        Keys inner(node.is_scalar() ? named_alone(node) : node, "a fighter", diagnostics);
        unit.fighters.push_back(fighter(inner));
        inner.finish();
    });
    keys.finish();
    return unit;
}

}  // namespace muster
