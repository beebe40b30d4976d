#include "campaign/bookkeeping.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {

bool enter_report(const Report& report, Unit& unit, Aftermath& aftermath) {
    std::copy(report.values.begin(), report.values.end(), unit.values.end() - std::ssize(report.values));
    bool may_go_on = true;
    for (const auto& line : report.fighters) {
        if (line.values.empty()) continue;
        may_go_on &= aftermath.guard(line.fighter.where, [&] {
            auto& fighter = aftermath.present(line.fighter);
            if (fighter.reported_at)
                throw Fault({line.fighter.where,
                             fmt::format("{} is given twice", fighter.name()),
                             "",
                             {{*fighter.reported_at, "he is first given here"}}});
            fighter.reported_at = &line.fighter.where;
            for (const auto& [field, value] : line.values) fighter.values[field] = value;
        });
    }
    return may_go_on;
}

bool adjust_money(const Report& report, Aftermath& aftermath) {
    return std::all_of(report.adjustments.begin(), report.adjustments.end(), [&](const Adjustment& change) {
        return change.money == Money() || aftermath.guard(change.where, [&] {
            aftermath.book(0, change.money, "Adjusted: " + change.reason, change.where);
        });
    });
}

bool adjust_state(const Report& report, Unit& unit, Aftermath& aftermath) {
    const auto apply = [&](const Adjustment& change) {
        Holder& holder = change.fighter ? static_cast<Holder&>(aftermath.present(change.fighter)) : unit;
        move_items(change.loses, &holder, nullptr);
        move_items(change.gains, nullptr, &holder);
        Strings changes;
        if (!change.gains.empty()) changes.push_back("gains " + describe_items(change.gains));
        if (!change.loses.empty()) changes.push_back("loses " + describe_items(change.loses));
        for (const auto& [field, value] : change.values) {
            changes.push_back(fmt::format("{} {} → {}",
                                          replace_all(holder.profile->fields[field].name.text(), "_", " "),
                                          holder.values[field].text(), value.text()));
            holder.values[field] = value;
        }
        if (changes.empty() && change.money != Money()) return;
        const auto text = changes.empty()
                              ? change.reason
                              : fmt::format("Adjusted {} ({}): {}", holder.name(), join(changes, "; "), change.reason);
        aftermath.book(0, std::nullopt, text, change.where);
        aftermath.tell(text, change.fighter ? holder.identity : nullptr, change.where);
    };
    return std::all_of(report.adjustments.begin(), report.adjustments.end(),
                       [&](const Adjustment& change) { return aftermath.guard(change.where, [&] { apply(change); }); });
}

bool check_balance(const Report& report, const Unit& unit, Aftermath& aftermath) {
    if (!report.balance) return true;
    return aftermath.guard(report.balance.where(), [&] {
        const auto paper = report.balance.whole(), books = unit.treasury.coins();
        if (paper == books) return;
        report.balance.fail(fmt::format("the paper says {}, but {} has {} here: the paper is {} too {}", paper,
                                        unit.name(), books, std::abs(paper - books), paper > books ? "high" : "low"),
                            fmt::format("\"muster explain\" shows the sums; to let the paper stand, add \"adjust: "
                                        "[{{money: {}, reason: ...}}]\"",
                                        paper - books));
    });
}

void make_trade(const Trade& trade, Number round, const Trader& seller, const Trader& buyer,
                const CampaignRules& rules) {
    for (const auto* side : {&seller, &buyer}) {
        if (side->unit.facts->joins.value_or(round) > round)
            fail(trade.where, fmt::format("{} has not joined yet, and cannot trade", side->unit.name()));
        if (side->unit.disbanded)
            fail(trade.where, fmt::format("{} is disbanded, and cannot trade", side->unit.name()));
    }
    if (trade.price > Money() && buyer.unit.treasury < trade.price)
        fail(trade.where, fmt::format("{} cannot pay {}, with only {} left", buyer.unit.name(), trade.price.coins(),
                                      buyer.unit.treasury.coins()));
    const auto holder = [](const Trader& side, const Mention& fighter) {
        return fighter ? static_cast<Holder*>(&side.aftermath.present(fighter)) : &side.unit;
    };
    move_items(trade.items, holder(seller, trade.giver), holder(buyer, trade.taker));

    const auto goods = describe_items(trade.items);
    const auto paid = trade.price == Money() ? std::nullopt : std::optional(trade.price);
    seller.aftermath.book(0, paid, fmt::format("Traded {} to {}", goods, buyer.unit.name()), trade.where);
    buyer.aftermath.book(rules.purchases, paid ? std::optional(-*paid) : paid,
                         fmt::format("{} from {}", capitalised(goods), seller.unit.name()), trade.where);
    seller.aftermath.tell(fmt::format("Traded {} to {}{}.", goods, buyer.unit.name(),
                                      paid ? fmt::format(" for {} {}", paid->coins(), rules.currency) : ""),
                          nullptr, trade.where);
}

}  // namespace muster
