// A unit as replay has brought it so far. Expressions read it through the Record interface.
#pragma once
#include <deque>

#include "campaign/facts/facts.hpp"

namespace muster {

/// What units and fighters have in common: a name, the pack's fields, and items.
class Holder : public Record {
public:
    const Identity* identity = nullptr;
    const Profile* profile = nullptr;
    std::vector<Value> values;
    /// A fighter's equipment, or a unit's stockpile.
    Symbols items;

    const std::string& name() const { return identity->name.text(); }
    /// Gives the fields that have a `start` and no value their first one.
    void start_fields(Scope& scope, Symbol self);

protected:
    Holder() = default;
    Holder(const Identity& identity, const Profile& profile, std::vector<Value> values, Symbols items)
        : identity(&identity), profile(&profile), values(std::move(values)), items(std::move(items)) {}
    Holder(const Holder&) = default;
    Holder& operator=(const Holder&) = default;
    ~Holder() = default;
    std::optional<Value> pack_field(Symbol name, Scope& scope) const;
    Symbols with_pack_names(Symbols names) const;
};

class Fighter final : public Holder {
public:
    Fighter(const FighterFacts& facts, const Profile& profile)
        : Holder(facts.identity, profile, facts.values, facts.equipment) {}
    std::optional<Value> field(Symbol name, Scope& scope) const override;
    Symbols field_names() const override { return with_pack_names(engine_names().fighter); }

    /// His place on the roster or, once he has left, the place that is vacant because of it.
    int place = 0;
    /// Why he left. Empty while he is in the unit.
    Symbol fate;
    const Battle* left_in = nullptr;
    bool replaced = false;
    /// The line that last reported on him.
    const Location* reported_at = nullptr;
};

class Loan final : public Record {
public:
    Loan(Money original, Money outstanding) : original(original), outstanding(outstanding) {}
    std::optional<Value> field(Symbol name, Scope& scope) const override;
    Symbols field_names() const override { return engine_names().loan; }

    Money original, outstanding;
    /// The battles that the unit has fought since it borrowed.
    int age = 0;
};

class Unit final : public Holder {
public:
    /// With its fighters in their places, and nothing yet paid or received.
    Unit(const UnitFacts& facts, const CampaignRules& rules);
    std::optional<Value> field(Symbol name, Scope& scope) const override;
    Symbols field_names() const override { return with_pack_names(engine_names().unit); }

    Money debt() const;
    /// Those still in the unit, in roster order.
    std::vector<const Fighter*> fighters() const;
    /// Whoever is or was called that, or null.
    Fighter* find(Symbol name);
    std::vector<int> vacant_places() const;

    /// Each of these throws a Fault that has no location if it cannot be done.
    Fighter& enlist(Fighter recruit, Fighter* replaces);
    void remove(Fighter& fighter, Symbol fate, const Battle* battle);
    /// Whoever's place it was has the fighter's old place as his vacancy instead.
    void move_up(Fighter& fighter, std::int64_t place);

    /// Counts the battle, and ages the loans by it.
    void begin_battle();
    /// Forgets the last battle's reports, departures and settled loans.
    void clear_reports();

    const UnitFacts* facts;
    Money treasury;
    /// A deque, because expressions hold on to loans and fighters while others are added.
    std::deque<Loan> loans;
    std::deque<Fighter> everyone;
    /// Indexes into `everyone`: the present roster in order, and those who left since `clear_reports`.
    std::vector<std::size_t> roster, departed;
    /// Orders from the journal, which any recruit of theirs points into.
    std::vector<std::shared_ptr<const Order>> journalled;
    bool disbanded = false;
    int battles = 0;

private:
    /// The roster as a list for expressions. It points into one unit, so a copy starts without it.
    struct Listed {
        Listed() = default;
        Listed(const Listed& /*other*/) {}
        Listed& operator=(const Listed& /*other*/) {  // NOLINT(bugprone-unhandled-self-assignment)
            value = {};
            return *this;
        }
        Value value;
    };
    Value listed(const std::vector<std::size_t>& indexes) const;
    void roster_changed();
    mutable Listed listed_;
    int places_ = 0;
};

/// A scope for a unit's formulas between battles. It borrows all three.
class UnitScope final : public Record {
public:
    UnitScope(const Campaign& campaign, const Rulebook& rules, const Unit& unit)
        : scope(campaign.pack.scope(rules)), unit_(unit) {
        scope.record = this;
    }
    UnitScope(const UnitScope&) = delete;
    UnitScope& operator=(const UnitScope&) = delete;
    std::optional<Value> field(Symbol name, Scope& /*scope*/) const override {
        return name == symbol<"unit">() ? std::optional<Value>(&unit_) : std::nullopt;
    }
    Symbols field_names() const override { return {symbol<"unit">()}; }

    Scope scope;

private:
    const Unit& unit_;
};

/// Moves items from one holder to another; null is the world outside. Throws, having moved none, if any is not there.
void move_items(const Symbols& items, Holder* from, Holder* to);
/// Such as "spear ×2, shield".
std::string describe_items(const Symbols& items);

}  // namespace muster
