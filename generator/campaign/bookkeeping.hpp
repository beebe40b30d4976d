// What the engine itself does around a pack's steps: reports, adjustments, trades and asserted balances.
// Each returns whether the unit may go on. Private to this stage.
#pragma once
#include "campaign/aftermath.hpp"

namespace muster {

/// Copies the report onto the unit and its fighters.
bool enter_report(const Report& report, Unit& unit, Aftermath& aftermath);
/// Money is adjusted before the steps, so that it can meet a shortfall. The rest comes after them, and has the last
/// word.
bool adjust_money(const Report& report, Aftermath& aftermath);
bool adjust_state(const Report& report, Unit& unit, Aftermath& aftermath);
bool check_balance(const Report& report, const Unit& unit, Aftermath& aftermath);

struct Trader {
    Unit& unit;
    Aftermath& aftermath;
};
/// Throws a Fault, having changed nothing, if it cannot be made.
void make_trade(const Trade& trade, Number round, const Trader& seller, const Trader& buyer,
                const CampaignRules& rules);

}  // namespace muster
