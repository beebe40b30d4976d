#include "app/changes.hpp"

#include "base/format.hpp"
#include "campaign/view.hpp"
#include "printing/memory.hpp"

namespace muster {
namespace {

constexpr std::string_view memory_name = "resolved";

std::string key_of(const Chapter& chapter) {
    return chapter.battle ? chapter.battle->identity.slug : std::string(raising_slug);
}
std::string name_of(const Chapter& chapter) {
    return chapter.battle ? chapter.battle->identity.name.text() : "raising the unit";
}

void compare_balances(const UnitHistory& history, const Value& before, std::vector<Change>& changes) {
    Number drift;
    for (const auto& chapter : history.chapters) {
        const auto& was = before["balances"][key_of(chapter)];
        if (!chapter.settled || !was.is_number()) continue;
        // A difference is carried forward to every later balance, so only the battles that add to it are named.
        if (const auto difference = Number(chapter.balance.coins()) - was.number(); difference != drift) {
            changes.push_back({Change::Kind::balance, history.unit.name(), name_of(chapter), was.text(),
                               std::to_string(chapter.balance.coins())});
            drift = difference;
        }
    }
}

void find_lost_battles(const UnitHistory& history, const Value& before, std::vector<Change>& changes) {
    Symbols keys;
    for (const auto& chapter : history.chapters) keys.emplace_back(key_of(chapter));
    for (const auto* battle : history.waiting) keys.emplace_back(battle->identity.slug);
    for (const auto key : before["balances"].map().keys()) {
        if (!contains(keys, key))
            changes.push_back({Change::Kind::removed, history.unit.name(), "the battle " + key.text()});
    }
}

void compare_states(const std::string& unit, const Value& before, const Value& now, std::vector<Change>& changes) {
    for (const auto& [key, was] : before.map()) {
        const auto* is = now.map().find(key);
        if (!is)
            changes.push_back({Change::Kind::removed, unit, was["name"].text()});
        else if (!((*is)["state"] == was["state"]))
            changes.push_back(
                {Change::Kind::state, unit, (*is)["name"].text(), was["state"].text(), (*is)["state"].text()});
    }
    for (const auto& [key, is] : now.map()) {
        if (!before.map().find(key)) changes.push_back({Change::Kind::added, unit, is["name"].text()});
    }
}

/// Watches a replay, and compares each unit with the state that `muster resolve` last remembered.
class ChangeWatch {
public:
    ChangeWatch(const Campaign& campaign, const Journal& journal);
    /// For ReplayOptions::on_settled.
    void settled(const UnitHistory& history);

    /// Battles that have been added since are not differences.
    std::vector<Change> differences(const Outcome& outcome) const;
    void remember_outcome(const Outcome& outcome) const;

private:
    Map snapshot(const UnitHistory& history) const;

    const Campaign& campaign_;
    Map before_;
    /// Each unit as it now stands after the battle that it was remembered at.
    Map now_;
};

/// The memory knows battles, units and fighters by their slugs, as keys and under "after".
Value with_new_slug(const Value& memory, const std::string& old_slug, const std::string& new_slug) {
    if (!memory.is_map()) return memory;
    Map renamed;
    for (const auto& [key, value] : memory.map()) {
        const bool is_taken = memory.map().find(Symbol(new_slug)) != nullptr;
        renamed.add(key.text() == old_slug && !is_taken && !value.is_text() ? Symbol(new_slug) : key,
                    key == symbol<"after">() && value == Value(old_slug) ? Value(new_slug)
                                                                         : with_new_slug(value, old_slug, new_slug));
    }
    return renamed;
}

ChangeWatch::ChangeWatch(const Campaign& campaign, const Journal& journal)
    : campaign_(campaign), before_(recall(campaign.folder, memory_name)) {
    for (const auto& answer : journal.answers()) {
        const auto old = answer.taken_back ? std::nullopt : NameInIds::asked_about(answer.id);
        if (!old || !answer.value["to"].is_scalar()) continue;
        const auto new_slug = slug(answer.value["to"].text());
        const Symbol unit(old->unit);
        if (unit.empty())
            before_ = Map(with_new_slug(before_, old->slug, new_slug).map());
        else if (const auto* of_unit = before_.find(unit))
            before_.set(unit, with_new_slug(*of_unit, old->slug, new_slug));
    }
}

Map ChangeWatch::snapshot(const UnitHistory& history) const {
    const auto& unit = history.unit;
    const auto* battle = history.chapters.back().battle;
    UnitScope figures(campaign_, campaign_.rules_in(battle ? battle->round : unit.facts->joins), unit);
    Map state{{"/stockpile",
               Map{{"name", "the stockpile"}, {"state", unit.items.empty() ? "empty" : describe_items(unit.items)}}},
              {"/debt", Map{{"name", "the debt"}, {"state", unit.debt().coins()}}}};
    for (const auto& fighter : unit.everyone) {
        const auto kit = fighter.items.empty() ? "" : "; " + describe_items(fighter.items);
        state.add(
            Symbol(fighter.identity->slug),
            Map{{"name", fighter.identity->name},
                {"state", fighter.fate.empty() ? summary_of(fighter, figures.scope) + kit : fighter.fate.text()}});
    }
    return state;
}

void ChangeWatch::settled(const UnitHistory& history) {
    const Symbol unit(history.unit.identity->slug);
    const auto* before = before_.find(unit);
    if (before && before->is_map() && (*before)["after"] == Value(key_of(history.chapters.back())))
        now_.set(unit, snapshot(history));
}

std::vector<Change> ChangeWatch::differences(const Outcome& outcome) const {
    std::vector<Change> changes;
    // The memory is only a convenience, so one that has been damaged is passed over.
    Diagnostics().attempt([&] {
        for (const auto& history : outcome.units) {
            const Symbol unit(history.unit.identity->slug);
            const auto* before = before_.find(unit);
            // Until it is known what has been renamed, all that had the old name would seem to be gone.
            const auto& pending = history.holdup.pending;
            if (!before || (!pending.empty() && NameInIds::asked_about(pending.front().id))) continue;
            find_lost_battles(history, *before, changes);
            compare_balances(history, *before, changes);
            if (const auto* now = now_.find(unit))
                compare_states(history.unit.name(), (*before)["state"], *now, changes);
        }
    });
    return changes;
}

void ChangeWatch::remember_outcome(const Outcome& outcome) const {
    Map memory;
    for (const auto& history : outcome.units) {
        const Symbol unit(history.unit.identity->slug);
        if (history.holdup) {
            if (const auto* before = before_.find(unit)) memory.add(unit, *before);
            continue;
        }
        Map balances;
        for (const auto& chapter : history.chapters) balances.add(Symbol(key_of(chapter)), chapter.balance.coins());
        memory.add(unit, Map{{"after", key_of(history.chapters.back())},
                             {"balances", std::move(balances)},
                             {"state", snapshot(history)}});
    }
    remember(campaign_.folder, memory_name, memory);
}

}  // namespace

std::vector<Change> replay_and_compare(Books& books, bool remember, Diagnostics& diagnostics) {
    ChangeWatch watch(*books.campaign, books.journal);
    books.outcome = replay(*books.campaign, books.journal,
                           {.on_settled = [&](const UnitHistory& history) { watch.settled(history); }}, diagnostics);
    books.report_holdups(diagnostics, Severity::warning);
    if (remember) watch.remember_outcome(books.outcome);
    return watch.differences(books.outcome);
}

}  // namespace muster
