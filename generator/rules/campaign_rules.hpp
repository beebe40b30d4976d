// The part of a pack that runs a campaign: what units and fighters have, and what happens to them.
#pragma once
#include <functional>

#include "rules/field.hpp"
#include "rules/rulebook.hpp"
#include "rules/step.hpp"

namespace muster {

/// The fields and formulas of units, or of fighters.
struct Profile {
    /// First those that last, and from `first_reported` those that each battle starts afresh.
    Fields fields;
    std::size_t first_reported = 0;
    /// Each takes the unit or fighter as its one parameter.
    Formulas formulas;
    /// The formulas whose values go into the view.
    Symbols shown;
    /// The names of the fields and then of the formulas, and the reported fields' blank values: replay needs both
    /// often.
    Symbols names;
    std::vector<Value> blank_report;

    std::span<const Field> lasting() const { return std::span(fields).first(first_reported); }
    std::span<const Field> reported() const { return std::span(fields).subspan(first_reported); }
};

struct OrderKind {
    Symbol name;
    Location where;
    std::string rule;
    /// Shown in a new battle's file.
    std::string example;
    /// The first may be written alone: "borrow: 100".
    Fields takes;
    /// Whether it also takes all that describes a new fighter, whom its steps know as `recruit`.
    bool recruits = false;
    /// For a unit that cannot pay: gives a list of the ways in which this order might be given.
    Expression offers;
    /// The number that is raised until the shortfall is met.
    Symbol covers;
    Steps steps;
};

struct LedgerColumn {
    Symbol name;
    std::string title;
    /// Whether money paid out shows as a positive sum.
    bool is_cost = false;
};

/// How to make up battles that have not been fought.
struct SimulationRules {
    Fields assumptions;
    /// The assumption whose break-even value is sought, such as the reward.
    Symbol income;
    /// These see the assumptions as `assume`. The first fill in a battle's report, and the second stand in for orders.
    Steps report, afterwards;
};

struct CampaignRules {
    static CampaignRules read(const Node& node, Diagnostics& diagnostics);

    const OrderKind* order(Symbol name) const;
    const Steps* procedure(Symbol name) const;
    std::optional<std::size_t> column(Symbol name) const;
    /// Fills in each step's `shared_questions`.
    void find_shared_questions(const Rulebook& published);
    /// Calls `visit` for every step, at any depth.
    void each_step(const std::function<void(const Step&)>& visit) const;

    std::string currency;
    /// Gives every item that there is.
    Expression items;
    /// The first also takes starting funds, adjustments and sales to other units, and `purchases` what is bought from
    /// them.
    std::vector<LedgerColumn> ledger;
    std::size_t purchases = 0;
    Profile unit, fighter;
    /// Fields of type item that are other ways to write a fighter's equipment, such as "mount".
    Fields slots;
    /// The fates that put a fighter on the roll of the dead.
    Symbols fatal_fates;
    /// What the other units in a battle can read of it, with its report entered but no step yet taken.
    Symbols known_to_opponents;
    std::vector<OrderKind> orders;
    Steps raising, after_battle, when_absent;
    std::vector<std::pair<Symbol, Steps>> procedures;
    /// A unit's points in the standings, unless the campaign has a formula of its own.
    Expression scoring;
    SimulationRules simulation;
};

/// The names that the engine itself gives to steps, and the fields that it gives to each kind of record.
struct EngineNames {
    Symbols globals, unit, fighter, loan, battle;
};
const EngineNames& engine_names();

/// The tables that a `roll-on` might come to.
std::vector<const Table*> tables_for(const Question& question, const Rulebook& rules);

}  // namespace muster
