// What a campaign's files say. Everything else is worked out from these by replay.
#pragma once
#include "base/string_map.hpp"
#include "campaign/facts/money.hpp"
#include "campaign/journal/step_id.hpp"
#include "rules/house_rules.hpp"
#include "rules/pack.hpp"
#include "rules/table_roll.hpp"

namespace muster {

/// Files may call something by its name or by its id. Step ids use the id, so the name is free to change.
struct Identity {
    Symbol name, id;
    /// The id as it stands in a step id.
    std::string slug;
    Location where;

    bool is_called(Symbol word) const { return word == name || word == id; }
};

/// A name as a line of a file uses it.
struct Mention {
    Symbol name;
    Location where;
    explicit operator bool() const { return !name.empty(); }
};

struct FighterFacts {
    Identity identity;
    /// One for each of the pack's fields.
    std::vector<Value> values;
    Symbols equipment;
};

struct LoanFacts {
    Money original, outstanding;
};

struct UnitFacts {
    Identity identity;
    std::string player;
    std::vector<Value> values;
    /// The purse that raises it or, for a unit taken over from paper, what it has now.
    Money funds;
    bool taken_over = false;
    /// The round whose rules it is raised under.
    std::optional<Number> joins;
    std::string permit;
    Symbols stockpile;
    std::vector<LoanFacts> loans;
    std::vector<FighterFacts> fighters;
    /// Set if there are two versions of its file, which holds it up.
    std::optional<Diagnostic> conflict;
};

struct Order {
    const OrderKind* kind = nullptr;
    Location where;
    /// One for each field that the kind takes. A fighter is his name.
    std::vector<Value> values;
    std::vector<Location> places;
    std::optional<FighterFacts> recruit;
    /// The game master's reason for allowing it, even against the rules.
    std::string permit;
};

struct FieldValue {
    std::size_t field;
    Value value;
};

struct FighterReport {
    Mention fighter;
    std::vector<FieldValue> values;
};

/// The game master's change to the state, outside the rules.
struct Adjustment {
    Location where;
    std::string reason;
    Money money;
    /// Whose fields and items these are; the unit's, if nobody is named.
    Mention fighter;
    std::vector<FieldValue> values;
    Symbols gains, loses;
};

struct Report {
    std::size_t unit = 0;
    Location where;
    bool absent = false;
    /// Nothing is written under the unit yet, as in a file that is ready for a coming battle. It counts as absent.
    bool blank = false;
    /// One for each of the unit's reported fields.
    std::vector<Value> values;
    std::vector<FighterReport> fighters;
    std::vector<Order> orders;
    std::vector<Adjustment> adjustments;
    /// What the paper says that the treasury is afterwards.
    Node balance;
    /// Units of one side are allies. Empty if it has none.
    Symbol side;
    /// Set if two versions of the file differ on it, which holds the unit up.
    std::optional<Diagnostic> conflict;
};

struct Trade {
    Location where;
    std::size_t seller = 0, buyer = 0;
    Symbols items;
    Money price;
    /// The fighters who give and get the items, if not the stockpiles.
    Mention giver, taker;
};

struct Battle {
    Identity identity;
    Number round;
    std::string date, notes;
    std::vector<Report> reports;
    std::vector<Trade> trades;
};

struct Campaign {
    /// Reads campaign.yaml's `root`, and the units and battles beside it. Throws AlreadyReported after any fault.
    static std::unique_ptr<Campaign> load(const Node& root, const Library& library, Diagnostics& diagnostics);

    const CampaignRules& rules() const { return *pack.campaign; }
    const Rulebook& rules_in(std::optional<Number> round) const;
    FieldReader field_reader(Diagnostics& diagnostics) const;
    /// Throws at the node if no unit is called that.
    std::size_t unit_called(const Node& written) const;

    Path folder;
    std::string name, seed;
    Pack pack;
    /// The first is in force from the start.
    std::vector<Era> eras;
    /// Gives a unit's points in the standings, and the figures that break ties.
    Expression scoring;
    std::vector<UnitFacts> units;
    /// In the order of replay.
    std::vector<Battle> battles;
    /// Those whose files have nothing filled in yet.
    std::vector<Battle> coming;
    /// Dice and decisions written in the battles' files: for each step's id, one value or a list in the order asked.
    StringMap<Node> written_answers;
    /// Files that may be battles or units, but are not read.
    std::vector<Diagnostic> passed_over;
};

/// Throws a Fault if it is not a well-formed order.
Order read_order(const Campaign& campaign, const Node& written);
}  // namespace muster
