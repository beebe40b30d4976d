// Paying bills in order of priority, and what a unit can do when it cannot.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/aftermath.hpp"

namespace muster {
namespace {

/// All that bills can change, so that paying them can be taken back.
class Purse {
public:
    Purse(Unit& unit, Chapter& chapter)
        : unit_(unit),
          chapter_(chapter),
          treasury_(unit.treasury),
          totals_(chapter.totals),
          entries_(chapter.ledger.size()),
          events_(chapter.events.size()) {
        for (const auto& loan : unit.loans) owed_.push_back(loan.outstanding);
    }
    Purse(const Purse&) = delete;
    Purse& operator=(const Purse&) = delete;
    void keep_payments() { kept_ = true; }

    ~Purse() {
        if (kept_) return;
        unit_.treasury = treasury_;
        for (std::size_t i = 0; i < owed_.size(); ++i) unit_.loans[i].outstanding = owed_[i];
        chapter_.totals.swap(totals_);
        chapter_.ledger.erase(chapter_.ledger.begin() + static_cast<std::ptrdiff_t>(entries_), chapter_.ledger.end());
        chapter_.events.erase(chapter_.events.begin() + static_cast<std::ptrdiff_t>(events_), chapter_.events.end());
    }

private:
    Unit& unit_;
    Chapter& chapter_;
    Money treasury_;
    std::vector<Money> totals_, owed_;
    std::size_t entries_, events_;
    bool kept_ = false;
};

/// Trying an order out must not roll its dice.
class Silence final : public Oracle {
public:
    std::optional<Value> answer(const Query& /*query*/) override { return std::nullopt; }
};

/// An offer as it would be written in a battle's file, and as it is typed at the prompt.
Option written_out(const OrderKind& kind, const Map& arguments) {
    const auto where = kind.offers.where();
    Option option{kind.name.text()};
    std::vector<NodeEntry> entries;
    for (const auto& [key, value] : arguments) {
        const bool is_first = !kind.takes.empty() && key == kind.takes.front().name;
        option.label += fmt::format(" {}{}", is_first ? "" : key.text() + " ", option_label(value));
        entries.push_back({key, Node::scalar(key.text(), where), option_value(value)});
    }
    option.value =
        Node::map({{kind.name, Node::scalar(kind.name.text(), where), Node::map(std::move(entries), where)}}, where);
    return option;
}

}  // namespace

Map Aftermath::rehearse_bills() {
    const Purse before(unit_, chapter_);
    const Temporarily paying(paying_, true);
    const Temporarily quiet(detail_, Detail::totals);
    const Temporarily unnoted(scope_.readings, nullptr);
    const auto lacking = [&] { return std::max(-unit_.treasury, Money()).coins(); };
    Map lacks;
    for (const auto& bill : settling_->bills) {
        if (bill.repetition.each)
            run_each(bill);
        else
            run_once(bill);
        if (!bill.name.empty()) lacks.set(bill.name, lacking());
    }
    lacks.set(symbol<"total">(), lacking());
    return lacks;
}

/// An order from the journal that is no longer needed or no longer legal holds nothing up: it is just not used.
bool Aftermath::use_journalled(const Node& written, const Effect& effect) {
    if (unit_.disbanded || shortfall() == Money()) return false;
    try {
        const auto& order =
            *unit_.journalled.emplace_back(std::make_shared<Order>(read_order(given_.campaign, written)));
        if (std::none_of(effect.names.begin(), effect.names.end(),
                         [&](const Node& kind) { return kind.name() == order.kind->name; }))
            fail(order.where, fmt::format("\"{}\" does not raise money", order.kind->name.text()));
        rehearse(order);
        carry_out(order);
        return true;
    } catch (const Fault& fault) {
        given_.oracle.refused(written, fault.diagnostic);
        return false;
    }
}

/// Tries the order on a copy of the unit. Returns the treasury after it, and after the bills as well.
std::pair<Money, Money> Aftermath::rehearse(const Order& order) const {
    auto unit = unit_;
    Silence silence;
    const Circumstances circumstances{
        given_.campaign, given_.rules,  silence,       Detail::totals,   false,
        false,           given_.battle, given_.report, given_.opponents, given_.missed_rounds};
    Chapter chapter;
    Holdup holdup;
    Aftermath trial(circumstances, unit, chapter, holdup);
    trial.settling_ = settling_;
    if (trial.carry_out(order) == Flow::held)
        fail(order.kind->where, "an order that raises money cannot ask a question");
    const auto before_bills = unit.treasury;
    if (unit.disbanded) return {before_bills, Money()};
    const Temporarily paying(trial.paying_, true);
    trial.run_steps(settling_->bills);
    return {before_bills, unit.treasury};
}

std::optional<Option> Aftermath::try_offer(const OrderKind& kind, Map arguments, Money lacking) const {
    // More money can make more bills fall due, such as a loan that must be repaid by whoever is able to.
    constexpr int most_raises = 20;
    for (int raises = 0;; ++raises) {
        auto option = written_out(kind, arguments);
        try {
            const auto [treasury, left] = rehearse(read_order(given_.campaign, option.value));
            option.still_short = std::max(-left, Money());
            option.is_saving = treasury == unit_.treasury;
            option.raises = option.is_saving ? left + lacking : treasury - unit_.treasury;
            option.adds_bills = left + lacking < option.raises;
        } catch (const Fault&) {
            return std::nullopt;
        }
        const auto* sum = arguments.find(kind.covers);
        if (!sum || option.still_short == Money() || raises == most_raises) return option;
        arguments.set(kind.covers, sum->number() + option.still_short.coins());
    }
}

std::vector<Option> Aftermath::offers(const Effect& effect, Money lacking) {
    std::vector<Option> options;
    for (const auto& name : effect.names) {
        const auto& kind = *given_.campaign.rules().order(name.name());
        const auto listed = kind.offers.evaluate(scope_);
        blame(kind.offers.where(), [&] {
            for (const auto& arguments : listed.list()) {
                if (auto option = try_offer(kind, arguments.map(), lacking)) options.push_back(std::move(*option));
            }
        });
    }
    return options;
}

Aftermath::Flow Aftermath::settle(const Effect& effect, const Step& step) {
    const Temporarily in_hand(settling_, &effect);
    if (const auto flow = run_orders(effect.names); flow != Flow::on) return flow;
    const IdPath::Block inside(path_);
    const auto asked = query(Question::Kind::choice, step.name);
    if (!given_.oracle.orders(asked, [&](const Node& written) { return use_journalled(written, effect); })) {
        hold_up(asked, pending_for(asked, step));
        return Flow::held;
    }
    if (unit_.disbanded) return Flow::ended;

    Money lacking;
    {
        Purse before(unit_, chapter_);
        const Temporarily paying(paying_, true);
        run_steps(effect.bills);
        lacking = -unit_.treasury;
        if (lacking <= Money()) {
            before.keep_payments();
            return Flow::on;
        }
    }
    auto pending = pending_for(asked, step);
    pending.shortfall = lacking;
    if (given_.describe_pending) describe_shortfall(effect, step, pending);
    hold_up(asked, std::move(pending));
    return Flow::held;
}

void Aftermath::describe_shortfall(const Effect& effect, const Step& step, Pending& pending) {
    const auto lacking = *pending.shortfall;
    for (const auto& kind : effect.names) pending.order_kinds.push_back(kind.name());
    pending.stake = step.question.stake ? step.question.stake.typeset(scope_)
                                        : fmt::format("{} is {} short", unit_.name(), lacking.coins());
    Strings later;
    for (const auto& order : given_.report ? std::span(given_.report->orders) : std::span<const Order>()) {
        if (std::find(taken_.begin(), taken_.end(), &order) == taken_.end()) later.push_back(order.kind->name.text());
    }
    if (!later.empty())
        pending.stake += fmt::format(". That leaves nothing for its later orders ({})", join(later, ", "));
    pending.options = offers(effect, lacking);
}

}  // namespace muster
