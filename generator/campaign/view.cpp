#include "campaign/view.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

Value name_or_nothing(const Identity* identity) { return identity ? Value(identity->name) : Value(); }
Value name_of(const Battle* battle) { return name_or_nothing(battle ? &battle->identity : nullptr); }

void add_fields(Map& view, const Fields& fields, const std::vector<Value>& values, std::size_t from, std::size_t to) {
    for (auto i = from; i < to; ++i) view.set(fields[i].name, values[i]);
}

Value plain(const Value& value, Scope& scope) {
    return without_records(value, scope, [](const Record& record) { return option_label(&record); });
}

class UnitViewer {
public:
    UnitViewer(const Campaign& campaign, const UnitHistory& history, std::optional<Number> last_round)
        : rules_(campaign.rules()),
          history_(history),
          unit_(history.unit),
          figures_(campaign, rules_ahead(campaign, history, last_round), unit_) {}

    Map view() {
        Map view{{"name", unit_.identity->name}, {"id", unit_.identity->id}, {"player", unit_.facts->player}};
        add_own(view, unit_);
        List former, battles, finance;
        for (const auto& fighter : unit_.everyone) {
            if (!fighter.fate.empty()) former.emplace_back(former_view(fighter));
        }
        for (const auto& chapter : history_.chapters) {
            finance.emplace_back(finance_row(chapter));
            if (chapter.fought) battles.emplace_back(battle_view(chapter));
        }
        view.set_all(
            {{"treasury", unit_.treasury.coins()},
             {"debt", unit_.debt().coins()},
             {"loans",
              list_of(unit_.loans,
                      [](const Loan& loan) {
                          return Map{{"original", loan.original.coins()}, {"outstanding", loan.outstanding.coins()}};
                      })},
             {"disbanded", unit_.disbanded},
             {"stockpile", list_of(unit_.items)},
             {"fighters", list_of(unit_.fighters(), [&](const Fighter* fighter) { return fighter_view(*fighter); })},
             {"former", std::move(former)},
             {"battles", std::move(battles)},
             {"finance", std::move(finance)},
             {"as_of", name_of(history_.chapters.back().battle)},
             {"held_up", holdup_lines()},
             {"waiting", list_of(history_.waiting, [](const Battle* battle) { return name_of(battle); })}});
        return view;
    }

private:
    void add_own(Map& view, const Holder& holder) {
        add_fields(view, holder.profile->fields, holder.values, 0, holder.profile->first_reported);
        for (const auto name : holder.profile->shown) {
            try {
                view.set(name, blame(find_formula(holder.profile->formulas, name)->where,
                                     [&] { return plain(*holder.field(name, figures_.scope), figures_.scope); }));
            } catch (const Fault&) {
                // The line that holds the unit up may be just why this cannot be worked out, and it is reported
                // already.
                if (history_.holdup.faults.empty()) throw;
                view.set(name, {});
            }
        }
    }

    Map fighter_view(const Fighter& fighter) {
        Map view{{"name", fighter.identity->name}, {"place", fighter.place}, {"equipment", list_of(fighter.items)}};
        add_own(view, fighter);
        return view;
    }

    Map former_view(const Fighter& fighter) const {
        Map view{{"name", fighter.identity->name},      {"fate", fighter.fate},
                 {"battle", name_of(fighter.left_in)},  {"replaced", fighter.replaced},
                 {"equipment", list_of(fighter.items)}, {"dead", contains(rules_.fatal_fates, fighter.fate)}};
        add_fields(view, fighter.profile->fields, fighter.values, 0, fighter.profile->first_reported);
        return view;
    }

    /// A fighter as he went into the battle, with what it did to him.
    Map line_view(const Chapter::Line& line) const {
        Map view;
        view.reserve(rules_.fighter.fields.size() + 3);
        view.add(symbol<"name">(), line.before.identity->name);
        view.add(symbol<"place">(), line.before.place);
        view.add(symbol<"fate">(), line.after.fate.empty() ? Value() : line.after.fate);
        const auto& fields = rules_.fighter.fields;
        for (std::size_t i = 0; i < fields.size(); ++i)
            view.add(fields[i].name, (i < rules_.fighter.first_reported ? line.before : line.after).values[i]);
        return view;
    }

    Map battle_view(const Chapter& chapter) const {
        Map view{{"name", name_of(chapter.battle)}, {"round", chapter.battle->round}, {"settled", chapter.settled}};
        add_fields(view, rules_.unit.fields, chapter.values, rules_.unit.first_reported, chapter.values.size());
        view.set("fighters", list_of(chapter.lines, [&](const Chapter::Line& line) { return line_view(line); }));
        return view;
    }

    Map finance_row(const Chapter& chapter) const {
        const auto signed_for = [&](std::size_t column, Money gain) {
            return (rules_.ledger[column].is_cost ? -gain : gain).coins();
        };
        const auto* opening = unit_.facts->taken_over ? "Brought forward" : "Raising the unit";
        Map row{{"battle", chapter.battle ? name_of(chapter.battle) : opening},
                {"round", chapter.battle ? Value(chapter.battle->round) : Value()}};
        for (std::size_t i = 0; i < rules_.ledger.size(); ++i)
            row.set(rules_.ledger[i].name, signed_for(i, chapter.totals[i]));
        row.set_all({{"balance", chapter.balance.coins()},
                     {"debt", chapter.debt.coins()},
                     {"fought", chapter.fought},
                     {"settled", chapter.settled}});
        row.set("entries", list_of(chapter.ledger, [&](const LedgerEntry& entry) {
                    Map view;
                    view.reserve(3);
                    view.add(symbol<"column">(), rules_.ledger[entry.column].name);
                    view.add(symbol<"amount">(),
                             entry.amount ? Value(signed_for(entry.column, *entry.amount)) : Value());
                    view.add(symbol<"text">(), entry.text);
                    return view;
                }));
        List told;
        for (const auto& event : chapter.events) {
            if (event.kind == Event::Kind::told) told.emplace_back(event.text);
        }
        row.set("events", std::move(told));
        return row;
    }

    List holdup_lines() const {
        const auto& holdup = history_.holdup;
        List lines = list_of(holdup.pending,
                             [](const Pending& pending) { return pending.stake.empty() ? pending.id : pending.stake; });
        for (const auto& fault : holdup.faults) lines.emplace_back(capitalised(fault.message));
        if (holdup.waits_for)
            lines.emplace_back(fmt::format("Waiting for {} to be settled", holdup.waits_for->name.text()));
        return lines;
    }

    const CampaignRules& rules_;
    const UnitHistory& history_;
    const Unit& unit_;
    UnitScope figures_;
};

/// The scoring gives points, or a list of them followed by what breaks ties. It sees the unit's view as `unit`.
List standings(const Campaign& campaign, const Rulebook& rules, const List& units) {
    const auto& scoring = campaign.scoring ? campaign.scoring : campaign.rules().scoring;
    std::vector<std::pair<Value, const Value*>> scored;
    for (const auto& unit : units) {
        auto scope = campaign.pack.scope(rules);
        for (const auto& [name, value] : unit.map()) scope.bind(name, value);
        scope.bind(symbol<"unit">(), unit);
        const auto score = scoring ? scoring.evaluate(scope) : unit["treasury"];
        const auto parts = score.is_list() ? score.list() : List{score};
        scored.emplace_back(
            blame(scoring.where(), [&] { return list_of(parts, [](const Value& part) { return part.number(); }); }),
            &unit);
    }
    std::stable_sort(scored.begin(), scored.end(),
                     [](const auto& a, const auto& b) { return compare(a.first, b.first) > 0; });
    List table;
    for (std::size_t i = 0, rank = 1; i < scored.size(); ++i) {
        if (i > 0 && !(scored[i].first == scored[i - 1].first)) rank = i + 1;
        const auto& score = scored[i].first.list();
        table.emplace_back(Map{{"rank", rank},
                               {"name", (*scored[i].second)["name"]},
                               {"points", score.empty() ? Value(0) : score.front()},
                               {"unit", static_cast<std::size_t>(scored[i].second - units.data()) + 1}});
    }
    return table;
}

/// Each battle, with the place of each unit in `units` and of its row in that unit's `finance`.
List battles_view(const Campaign& campaign, const std::vector<const UnitHistory*>& shown,
                  std::optional<Number> last_round) {
    std::vector<List> sides(campaign.battles.size());
    for (std::size_t u = 0; u < shown.size(); ++u) {
        const auto& chapters = shown[u]->chapters;
        for (std::size_t c = 1; c < chapters.size(); ++c) {
            Map side{{"name", shown[u]->unit.identity->name}, {"unit", u + 1}, {"row", c + 1}};
            const auto& fields = campaign.rules().unit;
            side.set("outcome", !chapters[c].fought         ? "absent"
                                : fields.reported().empty() ? "fought"
                                                            : chapters[c].values[fields.first_reported]);
            add_fields(side, campaign.rules().unit.fields, chapters[c].values, campaign.rules().unit.first_reported,
                       chapters[c].values.size());
            sides[static_cast<std::size_t>(chapters[c].battle - campaign.battles.data())].emplace_back(std::move(side));
        }
    }
    List battles;
    for (std::size_t b = 0; b < sides.size(); ++b) {
        const auto& battle = campaign.battles[b];
        if (last_round && battle.round > *last_round) break;
        battles.emplace_back(Map{{"name", battle.identity.name},
                                 {"round", battle.round},
                                 {"date", battle.date},
                                 {"notes", battle.notes},
                                 {"sides", std::move(sides[b])}});
    }
    return battles;
}

Number round_reached(const Campaign& campaign, std::optional<Number> last_round) {
    const Number played = campaign.battles.empty() ? 0 : campaign.battles.back().round;
    return last_round ? std::min(*last_round, played) : played;
}

}  // namespace

const Rulebook& rules_ahead(const Campaign& campaign, const UnitHistory& history, std::optional<Number> last_round) {
    const auto& last = history.chapters.back();
    if (!last.settled && last.battle) return campaign.rules_in(last.battle->round);
    return campaign.rules_in(
        std::max<Number>(round_reached(campaign, last_round).floor() + 1, history.unit.facts->joins.value_or(0)));
}

std::string summary_of(const Holder& holder, Scope& scope) {
    if (const auto summary = holder.field(symbol<"summary">(), scope)) return summary->text();
    Strings parts;
    for (std::size_t i = 0; i < holder.profile->first_reported; ++i)
        parts.push_back(fmt::format("{} {}", holder.profile->fields[i].name.text(), holder.values[i].text()));
    return join(parts, ", ");
}

Map pending_view(const Pending& pending) {
    const auto* kind = pending.kind == Question::Kind::roll     ? "roll"
                       : pending.kind == Question::Kind::choice ? "choice"
                                                                : "text";
    Map view{{"id", pending.id},
             {"kind", kind},
             {"step", pending.step},
             {"battle", name_of(pending.battle)},
             {"unit", pending.unit->name}};
    if (pending.fighter) view.set("fighter", pending.fighter->name);
    if (pending.dice) view.set("dice", pending.dice->notation());
    if (!pending.target.is_nothing()) view.set("target", pending.target);
    if (pending.kind == Question::Kind::choice)
        view.set("options", list_of(pending.options, [](const Option& option) { return option.label; }));
    if (pending.shortfall) {
        view.set("short", pending.shortfall->coins());
        view.set("raises", list_of(pending.options, [](const Option& option) { return option.raises.coins(); }));
    }
    view.set("stake", pending.stake);
    return view;
}

Map campaign_view(const Campaign& campaign, const Outcome& outcome, std::optional<Number> last_round) {
    std::vector<const UnitHistory*> shown;
    for (const auto& history : outcome.units) {
        const auto& joins = history.unit.facts->joins;
        if (!last_round || !joins || *joins <= *last_round + 1) shown.push_back(&history);
    }
    const auto round = round_reached(campaign, last_round);
    const auto& rules = campaign.rules_in(round.floor() + 1);
    auto rules_view = campaign.pack.view(rules);
    // A house rule that starts in a later round is worth knowing of now, unless the past is being printed.
    if (!last_round) rules_view.set("house_rules", *campaign.eras.back().rules.view().find(symbol<"house_rules">()));
    rules_view.set("currency", campaign.rules().currency);
    rules_view.set("ledger", list_of(campaign.rules().ledger, [](const LedgerColumn& column) {
                       return Map{{"name", column.name}, {"title", column.title}, {"cost", column.is_cost}};
                   }));

    const auto units =
        list_of(shown, [&](const UnitHistory* history) { return UnitViewer(campaign, *history, last_round).view(); });
    return {{"name", campaign.name},
            {"round", round},
            {"units", units},
            {"pending", list_of(outcome.pending(), [](const Pending* pending) { return pending_view(*pending); })},
            {"standings", standings(campaign, rules, units)},
            {"battles", battles_view(campaign, shown, last_round)},
            {"rules", std::move(rules_view)}};
}

}  // namespace muster
