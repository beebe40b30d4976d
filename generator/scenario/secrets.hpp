// What a scenario keeps from its players, and its inputs without those things.
#pragma once
#include <set>
#include <unordered_set>

#include "data/markdown/markdown.hpp"
#include "rules/pack.hpp"

namespace muster {

/// All that a scenario's papers are made from.
struct ScenarioInputs {
    Node root;
    Blocks prose;
    Pack pack;
    std::vector<Node> house_rules;
    /// Picks the tables, and the rows, that the rules are to be without.
    std::function<bool(Symbol table, Symbol row)> is_withheld;
    /// Tables that are there for the formulas alone.
    Symbols unlisted_tables;
};

/// Something is secret if it is marked so, if it is placed only in secret boxes, or if it tells of what is.
class Secrets {
public:
    /// `view` and `rules` are what the inputs were read as.
    Secrets(const ScenarioInputs& inputs, const Map& view, const Rulebook& rules, Diagnostics& diagnostics);

    bool any() const { return any_; }
    /// What the players' papers are made from.
    ScenarioInputs taken_from(const ScenarioInputs& inputs) const;
    /// The game master's view, with `secret` set on each of them.
    Map marked_in(Map view) const;

private:
    struct Placings;

    void find_in_lists(const Node& root, const Placings& placings);
    void find_tables(const ScenarioInputs& inputs, const Rulebook& rules, const Placings& placings,
                     Diagnostics& diagnostics);
    bool has(std::string_view list, const Value& name) const {
        return things_.contains({std::string(list), fold(name.text())});
    }
    Node open_item(std::string_view list, const Node& item, const Value& view) const;
    Node open_house_rule(const Node& rule) const;

    Value view_;
    bool any_ = false, map_ = false;
    /// Each secret thing's list, such as "creatures", and its folded name.
    std::set<std::pair<std::string, std::string>> things_;
    /// The names of secret creatures, forces and their members, unless something that is not secret has one too.
    std::unordered_set<Symbol> figures_;
    std::unordered_set<Symbol> tables_;
};

}  // namespace muster
