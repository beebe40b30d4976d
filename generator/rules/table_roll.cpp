#include "rules/table_roll.hpp"

#include "base/format.hpp"

namespace muster {
namespace {

using Purpose = TableRoller::Purpose;

struct Walk {
    const Rulebook& rules;
    TableRoller& roller;
    int rolls = 0;

    std::optional<std::int64_t> number(const Table& table, const Row& row, const Cell& cell, Purpose purpose,
                                       int depth) {
        if (cell.value.is_number()) return cell.value.whole();
        return roller.roll({Dice::parse(cell.value.text()), table, purpose, &row, depth, 0});
    }

    bool visit(const Table& table, int depth, int repeat) {
        if (++rolls > limits::rolls_on_one_table || depth > limits::nesting)
            fail(table.where, fmt::format("the table \"{}\" leads to more rolls without end", table.name.text()),
                 fmt::format("one roll may lead to {} others, {} deep", limits::rolls_on_one_table, limits::nesting));
        const auto roll = roller.roll({*table.roll, table, Purpose::row, nullptr, depth, repeat});
        if (!roll) return false;
        const auto& row = *table.row_for(*roll);
        std::optional<std::int64_t> amount;
        if (const auto* cell = table.cell(row, symbol<"amount">());
            cell && !(amount = number(table, row, *cell, Purpose::amount, depth)))
            return false;
        if (!roller.use({table, *roll, row, amount, depth})) return false;

        const auto* next = table.cell(row, symbol<"then">());
        if (!next) return true;
        const auto* repeats = table.cell(row, symbol<"times">());
        const auto times = repeats ? number(table, row, *repeats, Purpose::times, depth) : 1;
        for (int i = 0; times && i < *times; ++i) {
            if (!visit(rules.roll_table(next->value.name(), next->where()), depth + 1, repeats ? i + 1 : 0))
                return false;
        }
        return times.has_value();
    }
};

class RandomRoller final : public TableRoller {
public:
    explicit RandomRoller(Random& random) : random_(random) {}
    std::optional<std::int64_t> roll(const Request& request) override { return request.dice.roll(random_); }
    bool use(const TableResult& result) override {
        results.push_back(result);
        return true;
    }
    std::vector<TableResult> results;

private:
    Random& random_;
};

}  // namespace

bool roll_on(const Table& table, const Rulebook& rules, TableRoller& roller) {
    return Walk{rules, roller}.visit(table, 0, 0);
}

std::vector<TableResult> roll_on(const Table& table, const Rulebook& rules, Random& random) {
    RandomRoller roller(random);
    roll_on(table, rules, roller);
    return std::move(roller.results);
}

Symbol step_name(const Table& table, Purpose purpose) {
    return purpose == Purpose::row ? table.name
                                   : Symbol(table.name.text() + (purpose == Purpose::amount ? "-amount" : "-times"));
}

std::int64_t read_roll(const Dice& dice, const Node& typed) {
    const auto roll = dice.read(typed.text());
    if (!roll)
        typed.fail(fmt::format("a {} cannot show \"{}\"", dice.notation(), typed.text()),
                   fmt::format("it gives {}", dice.describe_results()));
    return *roll;
}

}  // namespace muster
