#include "app/roll_results.hpp"

#include <algorithm>

namespace muster {
namespace {

RowResult result_of(const Table& table, const Row& row, int depth) {
    const auto text_in = [&](Symbol column) {
        return table.cell(row, column) ? table.cell(row, column)->value.text() : "";
    };
    return {.depth = depth,
            .table = table.title,
            .dice = table.roll->notation(),
            .roll = row.key.text(),
            .result = row.cells.front(),
            .amount = text_in(symbol<"amount">()),
            .text = text_in(symbol<"text">()),
            .times = text_in(symbol<"times">())};
}

/// `reach` is the chance of coming to this table. Sub-tables that are rolled once are worked out in place.
void add_table_odds(const Table& table, const Rulebook& rules, Chance reach, std::vector<const Table*>& open,
                    std::vector<RowResult>& rows) {
    constexpr std::size_t most_rows = 500;
    const auto odds = table.roll->odds();
    open.push_back(&table);
    for (const auto& row : table.rows) {
        auto& result = rows.emplace_back(result_of(table, row, static_cast<int>(open.size()) - 1));
        result.chance.of = reach.of * odds.total;
        for (const auto& [value, count] : odds.ways)
            result.chance.ways += row.band.contains(value) ? count * reach.ways : 0;
        const auto* then = table.cell(row, symbol<"then">());
        if (!then) continue;
        const auto& next = rules.roll_table(then->value.name(), then->where());
        if (!result.times.empty() || rows.size() >= most_rows ||
            std::find(open.begin(), open.end(), &next) != open.end())
            result.leads_to = next.title;
        else
            add_table_odds(next, rules, result.chance, open, rows);
    }
    open.pop_back();
}

class CupRoller final : public TableRoller {
public:
    CupRoller(DiceCup& cup, std::vector<RowResult>& results) : cup_(cup), results_(results) {}
    std::optional<std::int64_t> roll(const Request& request) override { return cup_.roll(request.dice); }
    bool use(const TableResult& rolled) override {
        auto& result = results_.emplace_back(result_of(rolled.table, rolled.row, rolled.depth));
        result.roll = std::to_string(rolled.roll);
        if (rolled.amount) result.amount = std::to_string(*rolled.amount);
        return true;
    }

private:
    DiceCup& cup_;
    std::vector<RowResult>& results_;
};

}  // namespace

std::int64_t DiceCup::roll(const Dice& dice) {
    return rolled ? read_roll(dice, std::exchange(rolled, {})) : dice.roll(random);
}

std::vector<RowResult> table_odds(const Table& table, const Rulebook& rules) {
    std::vector<RowResult> rows;
    std::vector<const Table*> open;
    add_table_odds(table, rules, {1, 1}, open, rows);
    return rows;
}

void roll_table(const Table& table, const Rulebook& rules, DiceCup& cup, std::vector<RowResult>& results) {
    CupRoller roller(cup, results);
    roll_on(table, rules, roller);
}

TestResult roll_test(const NamedRoll& test, Scope& scope, DiceCup& cup, int times) {
    TestResult result{blame(test.working.where(), [&] { return List(test.working.evaluate(scope).list()); }),
                      blame(test.dice.where(), [&] { return Dice::parse(test.dice.text(scope)); })};
    const auto outcome_of = [&](std::int64_t roll) {
        const Scope::Block block(scope);
        scope.bind(symbol<"roll">(), roll);
        return test.outcome.typeset(scope);
    };
    const auto odds = result.dice.odds();
    for (const auto& [value, ways] : odds.ways) {
        const auto outcome = outcome_of(value);
        auto known = std::find_if(result.odds.begin(), result.odds.end(),
                                  [&](const auto& entry) { return entry.first == outcome; });
        if (known == result.odds.end()) known = result.odds.insert(known, {outcome, {0, odds.total}});
        known->second.ways += ways;
    }
    for (int i = 0; i < times && !result.dice.is_fixed(); ++i) {
        const auto roll = cup.roll(result.dice);
        result.rolls.emplace_back(roll, outcome_of(roll));
    }
    return result;
}

}  // namespace muster
