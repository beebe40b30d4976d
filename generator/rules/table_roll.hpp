// Rolling on a table, with its sub-rolls.
#pragma once
#include "rules/rulebook.hpp"

namespace muster {

struct TableResult {
    const Table& table;
    std::int64_t roll;
    const Row& row;
    /// The row's `amount`, rolled if it is dice.
    std::optional<std::int64_t> amount;
    /// 0 for the first table, 1 for one that it leads to, and so on.
    int depth;
};

class TableRoller {
public:
    enum class Purpose { row, amount, times };
    struct Request {
        const Dice& dice;
        const Table& table;
        Purpose purpose;
        /// Null when a row is being rolled for.
        const Row* row;
        int depth;
        /// Which of a row's `times` this roll on the table is, from 1. It is 0 if the row has no `times`.
        int repeat;
    };

    /// The result, or nothing if it is not known yet.
    virtual std::optional<std::int64_t> roll(const Request& request) = 0;
    /// Returns whether to go on.
    virtual bool use(const TableResult& result) = 0;

protected:
    ~TableRoller() = default;
};

/// Rolls for a row and for its `amount`, hands them to the roller, and then rolls `times` times (once, by default) on
/// the table that the row names under `then`. Returns whether it came to the end.
bool roll_on(const Table& table, const Rulebook& rules, TableRoller& roller);
/// Every result in order, with all the dice from `random`.
std::vector<TableResult> roll_on(const Table& table, const Rulebook& rules, Random& random);

/// Throws at the node if the dice cannot show it.
std::int64_t read_roll(const Dice& dice, const Node& typed);
/// The name of the step that asks for one of a table's dice.
Symbol step_name(const Table& table, TableRoller::Purpose purpose);

}  // namespace muster
