// Checks on names that need the whole campaign, but no replay.
#include <unordered_map>

#include "base/format.hpp"
#include "campaign/facts/readers.hpp"

namespace muster {
namespace {

/// Names must differ, and so must ids once they are made into slugs, or two things would share their dice.
class Distinct {
public:
    Distinct(std::string what, Diagnostics& diagnostics) : what_(std::move(what)), diagnostics_(diagnostics) {}

    void add(const Identity& identity) {
        if (identity.name.empty()) return;
        for (const auto word : {identity.name, identity.id, Symbol(identity.slug)}) {
            const auto* first = seen_.try_emplace(word, &identity).first->second;
            if (first == &identity) continue;
            diagnostics_.add({identity.where,
                              fmt::format("\"{}\" is the name of another {} already", identity.name.text(), what_),
                              "names must differ by more than letter case and punctuation",
                              {{first->where, "this is the other"}}});
            return;
        }
    }

private:
    std::string what_;
    Diagnostics& diagnostics_;
    std::unordered_map<Symbol, const Identity*> seen_;
};

}  // namespace

std::vector<std::vector<const Identity*>> fighters_by_unit(const Campaign& campaign) {
    std::vector<std::vector<const Identity*>> known(campaign.units.size());
    for (std::size_t i = 0; i < known.size(); ++i) {
        for (const auto& fighter : campaign.units[i].fighters) known[i].push_back(&fighter.identity);
    }
    for (const auto& battle : campaign.battles) {
        for (const auto& report : battle.reports) {
            for (const auto& order : report.orders) {
                if (order.recruit) known[report.unit].push_back(&order.recruit->identity);
            }
        }
    }
    return known;
}

const Identity& fighter_called(const Mention& mention, const Identity& unit,
                               const std::vector<const Identity*>& known) {
    for (const auto* fighter : known) {
        if (fighter->is_called(mention.name)) return *fighter;
    }
    Strings names;
    for (const auto* fighter : known) names.push_back(fighter->name.text());
    fail(mention.where, fmt::format("{} has no fighter named \"{}\"", unit.name.text(), mention.name.text()),
         suggest(mention.name.text(), names));
}

void check_identities(const Campaign& campaign, const std::vector<Node>& of_any_unit, Diagnostics& diagnostics) {
    Distinct units("unit", diagnostics), battles("battle", diagnostics);
    for (const auto& unit : campaign.units) {
        units.add(unit.identity);
        // Recruits are checked when they are hired, so that the pack's own rules on names come first.
        Distinct fighters("fighter in this unit", diagnostics);
        for (const auto& fighter : unit.fighters) fighters.add(fighter.identity);
    }
    const auto known = fighters_by_unit(campaign);
    std::vector<const Identity*> everyone;
    for (const auto& of_unit : known) everyone.insert(everyone.end(), of_unit.begin(), of_unit.end());
    for (const auto& name : of_any_unit)
        diagnostics.attempt([&] { fighter_called({name.name(), name.where()}, {Symbol("this campaign")}, everyone); });
    const auto check = [&](const Mention& mention, std::size_t unit) {
        if (mention) diagnostics.attempt([&] { fighter_called(mention, campaign.units[unit].identity, known[unit]); });
    };
    for (const auto& battle : campaign.battles) {
        battles.add(battle.identity);
        for (const auto& report : battle.reports) {
            for (const auto& line : report.fighters) check(line.fighter, report.unit);
            for (const auto& change : report.adjustments) check(change.fighter, report.unit);
            for (const auto& order : report.orders) {
                for (std::size_t i = 0; i < order.values.size(); ++i) {
                    if (order.kind->takes[i].names_a_fighter())
                        check({order.values[i].name(), order.places[i]}, report.unit);
                }
            }
        }
        for (const auto& trade : battle.trades) {
            check(trade.giver, trade.seller);
            check(trade.taker, trade.buyer);
        }
    }
}

}  // namespace muster
