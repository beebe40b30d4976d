// The tables and settings in force: a pack's own, perhaps changed by house rules.
#pragma once
#include "data/keys.hpp"
#include "rules/table.hpp"

namespace muster {

struct Setting {
    Symbol name;
    Cell cell;
    /// What it settles or sets.
    std::string about;
    /// Whether it settles something that the game's rules leave open.
    bool is_ruling = false;
    Field type;
};

/// One change, as the printouts list it.
struct HouseRule {
    /// Such as "Prices, sword".
    std::string subject;
    Value before, after;
    std::optional<Number> from_round;
    std::string reason;
};

class Rulebook {
public:
    /// Takes the `tables` and `settings` of a pack or document, adding to any that it has.
    void read(Keys& keys, Diagnostics& diagnostics);
    /// Applies a map from the names of tables and settings to their new figures. It may also hold `from-round`,
    /// `reason`, and `source: published` for figures that are typed in from the real rulebook.
    void amend(const Node& house_rule, Diagnostics& diagnostics);
    /// Takes out the tables, and the rows of the others, that the test picks, and every `then` that leads to one.
    /// The test is given no row for a whole table.
    void remove_if(const std::function<bool(Symbol table, Symbol row)>& is_picked);
    /// Reports gaps and overlaps in roll tables, sub-rolls that lead nowhere, and words that a column does not allow.
    void check(Diagnostics& diagnostics) const;

    /// Every table and setting, by name, for expressions.
    const Map& values() const { return values_; }
    const std::vector<Table>& tables() const { return tables_; }
    const Table* table(Symbol name) const;
    /// That table and all that a roll on it can lead to.
    std::vector<const Table*> tables_from(Symbol name) const;
    /// Throws unless there is a table of that name that is rolled on.
    const Table& roll_table(Symbol name, const Location& named_at) const;
    /// `tables`, `settings` and `house_rules`, for printing.
    Map view() const;

private:
    void check_words(Diagnostics& diagnostics) const;
    void amend_setting(Setting& setting, const Node& value, Provenance source, HouseRule change);
    void refresh();

    std::vector<Table> tables_;
    std::vector<Setting> settings_;
    std::vector<HouseRule> house_rules_;
    Map values_;
};

}  // namespace muster
