// A rule pack: one game, as data.
#pragma once
#include "base/library.hpp"
#include "rules/campaign_rules.hpp"
#include "rules/force_rules.hpp"
#include "rules/named_roll.hpp"

namespace muster {

/// One kind of paper that a pack prints.
struct PaperRule {
    static PaperRule read(const Node& node, Diagnostics& diagnostics);

    /// What it is: the end of its file's name, and what `--only` calls it.
    Symbol name;
    Node template_name;
    /// The names that it binds join the view.
    Repetition repetition;
    /// Whose it is: the start of its file's name. The document's name, by default.
    Expression owner;
    /// Whether it is printed only when `--only` names it.
    bool on_request = false;
    /// Whether it belongs in the single PDF for a club night.
    bool in_night_pack = false;
    /// If it is cards, and not pages: gives the list of records, one for each card.
    Expression cards;
    /// For cards: a deck's settings, such as `card` and `back`.
    Node deck;
};

struct Pack {
    /// The node names it, perhaps with an edition: "name@2". Throws AlreadyReported if it has faults.
    static Pack load(const Node& name, const Library& library, Diagnostics& diagnostics);
    static Path folder_of(const Node& name, const Library& library);
    static Pack load_folder(const Path& folder, Diagnostics& diagnostics);

    /// A scope with these rules and the pack's formulas. Both must outlive it.
    Scope scope(const Rulebook& in_force) const;
    /// A check that knows what `scope` does.
    NameCheck name_check(Diagnostics& diagnostics) const;
    /// The pack's `name`, `credit` and `summary`, with the tables, settings and house rules in force.
    Map view(const Rulebook& in_force) const;

    Path folder;
    Location where;
    std::string name, credit;
    /// The rules in brief, as a list of headings and texts, for a reference sheet.
    std::vector<std::pair<std::string, Expression>> summary;
    Rulebook rules;
    Formulas formulas;
    std::vector<NamedRoll> rolls;
    std::vector<PaperRule> papers;
    std::optional<CampaignRules> campaign;
    std::optional<ForceRules> force;
};

}  // namespace muster
