#include "cli/roll_text.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/text_table.hpp"

namespace muster {
namespace {

std::string percent(long double share) {
    return share > 0 && share < 0.00005L ? "<0.01%" : fmt::format("{:.2f}%", static_cast<double>(100 * share));
}

Strings chance_cells(Chance chance) {
    return {percent(chance.ways / chance.of), Odds{{}, chance.of}.fraction(chance.ways)};
}

std::string row_text(const RowResult& row) {
    auto text = row.result.value.text() + (row.result.source == Provenance::published ? "" : " †");
    if (!row.amount.empty()) text += fmt::format(" ({})", row.amount);
    if (!row.text.empty()) text += ": " + row.text;
    if (!row.leads_to.empty())
        text += fmt::format(" (then {} more on {})", row.times.empty() ? "1" : row.times, row.leads_to);
    return text;
}

/// Lines that are lists, one after another, line up as a table.
std::string working_text(const List& working) {
    std::string text;
    std::vector<Strings> rows;
    const auto end_table = [&] { text += rows.empty() ? "" : text_table(std::exchange(rows, {}), "rl", "  "); };
    for (const auto& line : working) {
        if (!line.truthy()) continue;
        if (line.is_list()) {
            rows.push_back(
                {line.list().front().text(), Value(List(line.list().begin() + 1, line.list().end())).text()});
            continue;
        }
        end_table();
        text += line.text() + "\n";
    }
    end_table();
    return text;
}

std::string dice_odds(const Dice& dice) {
    const auto odds = dice.odds();
    std::vector<Strings> rows{{dice.notation(), "Chance", "Exactly", "Or less", "Or more"}};
    long double below = 0;
    for (const auto& [value, ways] : odds.ways) {
        rows.push_back({std::to_string(value), percent(ways / odds.total), odds.fraction(ways),
                        percent((below + ways) / odds.total),
                        percent(std::max(1 - below / odds.total, ways / odds.total))});
        below += ways;
    }
    return fmt::format("{}Mean {}\n", text_table(rows, "rrrrr"), Number::approximately(odds.mean()).to_string());
}

std::string in_words(const std::vector<RollOnOffer>& offers) {
    std::vector<Strings> rows;
    for (const auto& offer : offers) {
        rows.push_back({offer.name, offer.pack, offer.about});
        for (const auto& [name, about] : offer.takes)
            rows.push_back({"", "", fmt::format("  {}={}", name, about.empty() ? "..." : about)});
    }
    return rows.empty() ? "These rules have no tables or tests to roll.\n" : text_table(rows, "lll");
}

std::string in_words(const DiceResult& rolled) {
    std::string text;
    for (const auto result : rolled.results) text += fmt::format("{}\n", result);
    return text.empty() ? dice_odds(rolled.dice) : text;
}

std::string in_words(const TableResults& results) {
    std::string rolls;
    std::vector<Strings> odds{{results.rows.front().dice, "Chance", "Exactly", results.rows.front().table}};
    for (const auto& row : results.rows) {
        const std::string indent(2 * static_cast<std::size_t>(row.depth), ' ');
        const auto chance = chance_cells(row.chance);
        if (results.are_odds)
            odds.push_back({indent + row.roll, chance[0], chance[1], indent + row_text(row)});
        else
            rolls += fmt::format("{}{}, {} = {}: {}\n", indent, row.table, row.dice, row.roll, row_text(row));
    }
    return results.are_odds ? text_table(odds, "lrrl") : rolls;
}

std::string in_words(const TestResult& test) {
    auto text = working_text(test.working);
    if (!text.empty()) text += "\n";
    if (test.dice.is_fixed()) return fmt::format("{}No dice to roll: {}\n", text, test.odds.front().first);
    std::vector<Strings> rows;
    for (const auto& [outcome, chance] : test.odds) rows.emplace_back(chance_cells(chance)).push_back(outcome);
    text += fmt::format("Odds on {}:\n{}{}", test.dice.notation(), text_table(rows, "rrl", "  "),
                        test.rolls.empty() ? "" : "\n");
    for (const auto& [roll, outcome] : test.rolls)
        text += fmt::format("{} = {}: {}\n", test.dice.notation(), roll, outcome);
    return text;
}

}  // namespace

std::string roll_text(const RollResult& result) {
    return std::visit([](const auto& held) { return in_words(held); }, result);
}

}  // namespace muster
