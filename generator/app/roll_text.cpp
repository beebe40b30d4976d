#include "app/roll_text.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/text_table.hpp"

namespace muster {
namespace {

std::string percent(long double share) {
    return share > 0 && share < 0.00005L ? "<0.01%" : fmt::format("{:.2f}%", static_cast<double>(100 * share));
}

/// A row's first cell, and its other cells of text after it.
std::string row_text(const Table& table, const Row& row, std::optional<std::int64_t> amount) {
    auto text = row.cells.front().value.text() + (row.cells.front().source == Provenance::published ? "" : " †");
    if (const auto* cell = table.cell(row, symbol<"amount">()))
        text += fmt::format(" ({})", amount ? std::to_string(*amount) : cell->value.text());
    if (const auto* cell = table.cell(row, symbol<"text">()); cell) text += ": " + cell->value.text();
    return text;
}

/// `reach` is the chance of coming to this table. Sub-tables that are rolled once are worked out in place.
void add_table_odds(const Table& table, const Rulebook& rules, std::pair<long double, long double> reach,
                    std::vector<const Table*>& open, std::vector<Strings>& rows) {
    const auto odds = table.roll->odds();
    const Odds overall{{}, reach.second * odds.total};
    const std::string indent(2 * open.size(), ' ');
    open.push_back(&table);
    for (const auto& row : table.rows) {
        long double ways = 0;
        for (const auto& [value, count] : odds.ways) ways += row.band.contains(value) ? count * reach.first : 0;
        rows.push_back({indent + row.key.text(), percent(ways / overall.total), overall.fraction(ways),
                        indent + row_text(table, row, std::nullopt)});
        const auto* then = table.cell(row, symbol<"then">());
        if (!then) continue;
        const auto& next = rules.roll_table(then->value.name(), then->where());
        const auto* times = table.cell(row, symbol<"times">());
        constexpr std::size_t most_rows = 500;
        if (times || rows.size() > most_rows || std::find(open.begin(), open.end(), &next) != open.end())
            rows.back().back() += fmt::format(" (then {} more on {})", times ? times->value.text() : "1", next.title);
        else
            add_table_odds(next, rules, {ways, overall.total}, open, rows);
    }
    open.pop_back();
}

/// Lines that are lists, one after another, line up as a table.
std::string working_text(const Value& working) {
    std::string text;
    std::vector<Strings> rows;
    const auto end_table = [&] { text += rows.empty() ? "" : text_table(std::exchange(rows, {}), "rl", "  "); };
    for (const auto& line : working.list()) {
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

class CupRoller final : public TableRoller {
public:
    explicit CupRoller(DiceCup& cup) : cup_(cup) {}
    std::optional<std::int64_t> roll(const Request& request) override { return cup_.roll(request.dice); }
    bool use(const TableResult& result) override {
        text +=
            fmt::format("{:{}}{}, {} = {}: {}\n", "", 2 * result.depth, result.table.title,
                        result.table.roll->notation(), result.roll, row_text(result.table, result.row, result.amount));
        return true;
    }
    std::string text;

private:
    DiceCup& cup_;
};

}  // namespace

std::int64_t DiceCup::roll(const Dice& dice) {
    return rolled ? read_roll(dice, std::exchange(rolled, {})) : dice.roll(random);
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

std::string table_odds(const Table& table, const Rulebook& rules) {
    std::vector<Strings> rows{{table.roll->notation(), "Chance", "Exactly", table.title}};
    std::vector<const Table*> open;
    add_table_odds(table, rules, {1, 1}, open, rows);
    return text_table(rows, "lrrl");
}

std::string table_roll(const Table& table, const Rulebook& rules, DiceCup& cup) {
    CupRoller roller(cup);
    roll_on(table, rules, roller);
    return std::move(roller.text);
}

std::string named_roll(const NamedRoll& test, Scope& scope, DiceCup& cup, int times) {
    auto text = blame(test.working.where(), [&] { return working_text(test.working.evaluate(scope)); });
    const auto dice = blame(test.dice.where(), [&] { return Dice::parse(test.dice.text(scope)); });
    const auto outcome_of = [&](std::int64_t roll) {
        const Scope::Block block(scope);
        scope.bind(symbol<"roll">(), roll);
        return test.outcome.typeset(scope);
    };

    if (dice.is_fixed())
        return fmt::format("{}{}No dice to roll: {}\n", text, text.empty() ? "" : "\n",
                           outcome_of(dice.roll(cup.random)));

    const auto odds = dice.odds();
    std::vector<std::pair<std::string, long double>> outcomes;
    for (const auto& [value, ways] : odds.ways) {
        auto outcome = outcome_of(value);
        const auto known =
            std::find_if(outcomes.begin(), outcomes.end(), [&](const auto& entry) { return entry.first == outcome; });
        if (known == outcomes.end())
            outcomes.emplace_back(std::move(outcome), ways);
        else
            known->second += ways;
    }
    std::vector<Strings> rows;
    rows.reserve(outcomes.size());
    for (const auto& [outcome, ways] : outcomes)
        rows.push_back({percent(ways / odds.total), odds.fraction(ways), outcome});
    text += fmt::format("{}Odds on {}:\n{}{}", text.empty() ? "" : "\n", dice.notation(), text_table(rows, "rrl", "  "),
                        times > 0 ? "\n" : "");
    for (int i = 0; i < times; ++i) {
        const auto roll = cup.roll(dice);
        text += fmt::format("{} = {}: {}\n", dice.notation(), roll, outcome_of(roll));
    }
    return text;
}

}  // namespace muster
