// Carrying out players' orders.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/aftermath.hpp"

namespace muster {

Fighter& Aftermath::present(const Mention& mention) {
    auto* fighter = unit_.find(mention.name);
    if (fighter && fighter->fate.empty()) return *fighter;
    if (!fighter)
        fail(mention.where, fmt::format("{} has not joined {} by this point", mention.name.text(), unit_.name()),
             "check the order that hires him, and the battles' rounds");
    fail(mention.where, fmt::format("{} is no longer in {}: {}{}", fighter->name(), unit_.name(), fighter->fate.text(),
                                    fighter->left_in ? " at " + fighter->left_in->identity.name.text() : ""));
}

Value Aftermath::resolve(const Field& field, const Value& value, const Location& where) {
    if (!field.names_a_fighter() || value.is_nothing()) return value;
    const Mention mention{value.name(), where};
    // Whether a former fighter has really left is for the pack to judge, so that it can cite its rule.
    const auto* former = field.type == Field::Type::former ? unit_.find(mention.name) : nullptr;
    return former ? former : &present(mention);
}

Aftermath::Flow Aftermath::carry_out(const Order& order) {
    const auto& kind = *order.kind;
    const Scope::Block block(scope_);
    const Temporarily in_hand(order_, &order);
    const Temporarily permitted(permit_, order.permit.empty() ? nullptr : &order.permit);
    const Temporarily about(subject_, nullptr);
    const IdPath::Block inside(path_);
    path_.add(slug(kind.name.text()));
    Map arguments;
    arguments.reserve(kind.takes.size());
    for (std::size_t i = 0; i < kind.takes.size(); ++i) {
        auto value = resolve(kind.takes[i], order.values[i], order.places[i]);
        if (kind.takes[i].type == Field::Type::fighter && value.record())
            subject_ = static_cast<const Fighter*>(value.record());
        // Sums and free text are left out of ids, so that correcting them moves no die.
        if (subject_ && value.record() == subject_)
            path_.add(subject_->identity->slug);
        else if (const auto type = kind.takes[i].type;
                 value.truthy() &&
                 (type == Field::Type::item || type == Field::Type::items || type == Field::Type::word))
            path_.add(slug(value.text()));
        arguments.add(kind.takes[i].name, std::move(value));
    }
    scope_.bind(symbol<"order">(), std::move(arguments));

    std::optional<Fighter> recruit;
    if (order.recruit) {
        recruit.emplace(*order.recruit, given_.campaign.rules().fighter).start_fields(scope_, symbol<"fighter">());
        scope_.bind(symbol<"recruit">(), &*recruit);
    }
    const Temporarily recruiting(recruit_, recruit ? &*recruit : nullptr);
    return run_steps(kind.steps);
}

Aftermath::Flow Aftermath::run_orders(const std::vector<Node>& kinds) {
    if (!given_.report) return Flow::on;
    for (const auto& order : given_.report->orders) {
        const bool wanted =
            std::any_of(kinds.begin(), kinds.end(), [&](const Node& kind) { return kind.name() == order.kind->name; });
        if (!wanted || std::find(taken_.begin(), taken_.end(), &order) != taken_.end()) continue;
        taken_.push_back(&order);
        auto flow = Flow::on;
        const auto faults = holdup_.faults.size();
        const bool may_go_on = guard(order.where, [&] { flow = carry_out(order); });
        for (const auto* above = given_.report->orders.data(); holdup_.faults.size() > faults && above != &order;
             ++above) {
            if (std::find(taken_.begin(), taken_.end(), above) == taken_.end())
                holdup_.faults.back().see_also.push_back({above->where, "the rules carry out this order later"});
        }
        if (!may_go_on) return Flow::held;
        if (flow != Flow::on) return flow;
    }
    return Flow::on;
}

bool Aftermath::check_orders_taken() {
    bool all = true;
    for (const auto& order : given_.report->orders) {
        if (std::find(taken_.begin(), taken_.end(), &order) != taken_.end()) continue;
        const auto* why = unit_.disbanded         ? "the unit was disbanded first"
                          : given_.report->absent ? "the unit was absent"
                                                  : "no step of the rules takes it";
        holdup_.faults.push_back(
            {order.where, fmt::format("this order cannot be carried out, because {}", why), "delete it"});
        all = false;
    }
    return all || given_.keep_going;
}

}  // namespace muster
