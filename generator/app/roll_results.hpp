// Rolling dice, tables and tests, and working out their odds.
#pragma once
#include "rules/named_roll.hpp"
#include "rules/table_roll.hpp"

namespace muster {

/// Dice for one command: the first is the one that was rolled at the table, if any.
struct DiceCup {
    Random random;
    Node rolled;
    std::int64_t roll(const Dice& dice);
};

struct Chance {
    long double ways = 0, of = 1;
};

/// A row of a table, as it came up or as it might.
struct RowResult {
    /// 0 for the first table, 1 for one that it leads to, and so on.
    int depth = 0;
    std::string table, dice;
    /// The roll, or the rolls that give the row.
    std::string roll;
    Cell result;
    std::string amount, text;
    Chance chance;
    /// The table that it leads to, and how often, if that is not worked out in the rows after it.
    std::string leads_to, times;
};

struct TestResult {
    /// Each is a text, or a list of a figure and its reason.
    List working;
    Dice dice;
    std::vector<std::pair<std::string, Chance>> odds;
    /// Each roll, with what it means.
    std::vector<std::pair<std::int64_t, std::string>> rolls;
};

std::vector<RowResult> table_odds(const Table& table, const Rulebook& rules);
void roll_table(const Table& table, const Rulebook& rules, DiceCup& cup, std::vector<RowResult>& results);
/// The circumstances and `let` are bound in the scope already.
TestResult roll_test(const NamedRoll& test, Scope& scope, DiceCup& cup, int times);

}  // namespace muster
