#include "cli/status_text.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text_table.hpp"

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

std::string units_table(const CampaignStatus& status) {
    const auto& currency = status.books.campaign->rules().currency;
    std::vector<Strings> rows{
        {"Unit", "Battles", "Fighters", currency.empty() ? "Treasury" : capitalised(currency), "Debt", "State", ""}};
    for (const auto& history : status.books.outcome.units) {
        const auto& unit = history.unit;
        const auto debt = unit.debt() == Money() ? "-" : std::to_string(unit.debt().coins());
        rows.push_back({unit.name(), std::to_string(unit.battles), std::to_string(unit.roster.size()),
                        std::to_string(unit.treasury.coins()), debt, state_of(history),
                        status.summaries[rows.size() - 1]});
    }
    return text_table(rows, "lrrrrll");
}

std::string change_text(const Change& change) {
    const auto& [kind, unit, subject, before, after] = change;
    switch (kind) {
        case Change::Kind::balance:
            return fmt::format("{}: the balance after {} was {}, and is now {}", unit, subject, before, after);
        case Change::Kind::state:
            return fmt::format("{}: {} was \"{}\", and is now \"{}\"", unit, subject, before, after);
        case Change::Kind::removed: return fmt::format("{}: {} is no longer part of its history", unit, subject);
        default: return fmt::format("{}: {} is new to its history", unit, subject);
    }
}

std::string under_heading(std::string_view heading, const Strings& lines) {
    return lines.empty() ? "" : fmt::format("{}:\n  {}\n\n", heading, join(lines, "\n  "));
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

std::string progress_text(const std::vector<Change>& changes, const Outcome& outcome) {
    Strings changed(changes.size()), unused;
    std::transform(changes.begin(), changes.end(), changed.begin(), change_text);
    for (const auto& answer : outcome.unused) {
        const auto why = answer.refusal ? fmt::format(" ({})", answer.refusal->message) : "";
        if (answer.in_journal) unused.push_back(fmt::format("{} = {}{}", answer.id, yaml_flow(answer.value), why));
    }
    return under_heading("Changed since it was last resolved", changed) +
           under_heading("Answers that are no longer used (each applies again if its step comes back)", unused) +
           describe_holdups(outcome);
}

std::string status_text(const CampaignStatus& status) {
    const auto& campaign = *status.books.campaign;
    const auto reached =
        campaign.battles.empty() ? "before the first battle" : "round " + campaign.battles.back().round.to_string();
    return fmt::format("{} ({}), {}\n\n{}\n{}", campaign.name, campaign.pack.name, reached, units_table(status),
                       progress_text(status.changes, status.books.outcome));
}

std::string journal_line_text(const JournalLine& line) {
    return fmt::format("{}{} = {}\n", line.kind == JournalLine::Kind::undo ? "Took back " : "", line.id, line.value);
}

}  // namespace muster
