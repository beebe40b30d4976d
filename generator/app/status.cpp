#include "app/status.hpp"

#include "app/changes.hpp"
#include "app/documents.hpp"
#include "base/format.hpp"
#include "base/text_table.hpp"
#include "campaign/view.hpp"

namespace muster {
namespace {

std::string state_of(const UnitHistory& history) {
    const auto& holdup = history.holdup;
    const auto* battle = history.chapters.back().battle;
    const auto place = battle ? battle->identity.name.text() : "raising";
    if (!holdup.faults.empty()) return "held up at " + place;
    if (!holdup.pending.empty()) return fmt::format("{} pending at {}", holdup.pending.size(), place);
    if (holdup.waits_for) return "waiting at " + place;
    if (history.unit.disbanded) return "disbanded";
    return battle ? "settled after " + place : "ready";
}

std::string units_table(const Books& books) {
    const auto& currency = books.campaign->rules().currency;
    std::vector<Strings> rows{
        {"Unit", "Battles", "Fighters", currency.empty() ? "Treasury" : capitalised(currency), "Debt", "State", ""}};
    for (const auto& history : books.outcome.units) {
        const auto& unit = history.unit;
        UnitScope figures(*books.campaign, rules_ahead(*books.campaign, history), unit);
        rows.push_back({unit.name(), std::to_string(unit.battles), std::to_string(unit.roster.size()),
                        std::to_string(unit.treasury.coins()),
                        unit.debt() == Money() ? "-" : std::to_string(unit.debt().coins()), state_of(history),
                        history.holdup || unit.disbanded ? "" : summary_of(unit, figures.scope)});
    }
    return text_table(rows, "lrrrrll");
}

}  // namespace

std::string describe_options(const Pending& pending, bool numbered) {
    std::vector<Strings> rows;
    for (const auto& option : pending.options) {
        auto& row = rows.emplace_back(Strings{
            numbered && !Number::parse(option.label) ? fmt::format("{}.", rows.size() + 1) : "-", option.label});
        if (!pending.shortfall) continue;
        row.push_back(fmt::format("{} {}", option.is_saving ? "saves" : "brings", option.raises.coins()));
        row.push_back(fmt::format(
            "({}{})",
            option.still_short == Money() ? "enough" : fmt::format("{} still short", option.still_short.coins()),
            option.adds_bills ? ", as more then falls due" : ""));
    }
    return text_table(rows, "rlll", "    ");
}

std::string describe_holdups(const Outcome& outcome) {
    std::string text;
    for (const auto* pending : outcome.pending()) {
        const auto what = pending->dice                           ? "roll " + pending->dice->notation()
                          : pending->kind == Question::Kind::text ? "write a ruling"
                                                                  : "choose";
        text +=
            fmt::format("  {}\n    {} ({})\n{}", pending->id, pending->stake, what, describe_options(*pending, false));
    }
    for (const auto& history : outcome.units) {
        for (const auto& fault : history.holdup.faults)
            text += fmt::format("  {}\n    {}\n", fault.where.describe(), fault.message);
        if (history.holdup.waits_for)
            text += fmt::format("  {} is waiting for {}\n", history.unit.name(), history.holdup.waits_for->name.text());
    }
    return text.empty() ? "Nothing is pending.\n" : "Pending:\n" + text;
}

std::string status(const Path& path, Diagnostics& diagnostics) {
    auto books = find_books(path, diagnostics);
    const auto changes = replay_and_compare(books, false, diagnostics);
    const auto& campaign = *books.campaign;
    const auto reached =
        campaign.battles.empty() ? "before the first battle" : "round " + campaign.battles.back().round.to_string();
    return fmt::format("{} ({}), {}\n\n{}\n{}{}", campaign.name, campaign.pack.name, reached, units_table(books),
                       changes, describe_holdups(books.outcome));
}

}  // namespace muster
