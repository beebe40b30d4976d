// Rolls and odds in words.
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

std::string dice_odds(const Dice& dice);
std::string table_odds(const Table& table, const Rulebook& rules);
std::string table_roll(const Table& table, const Rulebook& rules, DiceCup& cup);
/// The working, the odds of each outcome, and then `times` rolls. The circumstances and `let` are bound in the scope
/// already.
std::string named_roll(const NamedRoll& test, Scope& scope, DiceCup& cup, int times);

}  // namespace muster
