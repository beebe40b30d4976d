// What each verb of a step does to the state.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/aftermath.hpp"

namespace muster {
namespace {

using Verb = Effect::Verb;

Symbols items_in(const Value& value) {
    if (value.is_text()) return {value.name()};
    Symbols items;
    items.reserve(value.list().size());
    for (const auto& item : value.list()) items.push_back(item.name());
    return items;
}

/// Keeps a field to its type, so that a slip in a pack shows where it is made.
Value fitted(const Field& field, const Value& value) {
    switch (field.type) {
        case Field::Type::number: return std::clamp(value.whole(), field.least, field.most);
        case Field::Type::decimal: return std::clamp<Number>(value.number(), field.least, field.most);
        case Field::Type::flag: return field.started(value).truthy();

        case Field::Type::texts:
        case Field::Type::items: return list_of(items_in(value));
        default: return value.is_nothing() ? value : Value(value.name());
    }
}

Value added(const Value& before, const Value& more) {
    if (!before.is_list()) return before.number() + more.number();
    auto items = before.list();
    for (const auto item : items_in(more)) items.emplace_back(item);
    return items;
}

}  // namespace

/// Records reach expressions as constant, but every one of them belongs to the unit that this may change.
template <class Kind>
Kind* Aftermath::record_of(const Expression& expression, std::string_view what) {
    const auto value = expression.evaluate(scope_);
    const auto* record = dynamic_cast<const Kind*>(value.record());
    if (!record && !value.is_nothing())
        fail(expression.where(), fmt::format("expected {}, not {}", what, value.describe()));
    return const_cast<Kind*>(record);
}

const Location& Aftermath::line_in_hand() const {
    if (order_) return order_->where;
    if (subject_ && subject_->reported_at) return *subject_->reported_at;
    if (given_.report) return given_.report->where;
    return subject_ ? subject_->identity->where : unit_.identity->where;
}

Reason Aftermath::reason(const Step& step, const Effect& effect) const {
    return detail_ == Detail::reasons ? Reason{step.rule, {line_in_hand(), effect.where}} : Reason{};
}

Aftermath::Flow Aftermath::apply(const Effect& effect, const Step& step) {
    const auto& argument = effect.arguments;
    const auto fighter = [&]() -> Fighter& {
        auto* found = record_of<Fighter>(argument[0], "a fighter");
        if (!found) fail(argument[0].where(), "expected a fighter, not nothing");
        return *found;
    };
    switch (effect.verb) {
        case Verb::refuse: return refuse(effect, step);
        case Verb::set:
        case Verb::add: assign(effect, step); break;
        case Verb::gain:
        case Verb::pay:
        case Verb::borrow:
        case Verb::repay:
        case Verb::note: transact(effect, step); break;
        case Verb::tell:
        case Verb::why:
            if (const bool told = effect.verb == Verb::tell; detail_ >= (told ? Detail::history : Detail::reasons))
                chapter_.events.push_back(
                    {told ? Event::Kind::told : Event::Kind::explained, argument[0].typeset(scope_),
                     subject_ ? subject_->identity : nullptr, reason(step, effect),
                     effect.names.empty() ? std::nullopt
                                          : given_.campaign.rules().column(effect.names.front().name())});
            break;
        case Verb::move:
            move_items(items_in(argument[0].evaluate(scope_)), record_of<Holder>(argument[1], "a fighter or the unit"),
                       record_of<Holder>(argument[2], "a fighter or the unit"));
            break;
        case Verb::leave: unit_.remove(fighter(), argument[1].evaluate(scope_).name(), given_.battle); break;
        case Verb::enlist: enlist(effect); break;
        case Verb::place: unit_.move_up(fighter(), argument[1].whole(scope_)); break;
        case Verb::disband:
            while (!unit_.roster.empty())
                unit_.remove(unit_.everyone[unit_.roster.front()], argument[0].evaluate(scope_).name(), given_.battle);
            unit_.disbanded = true;
            return Flow::ended;
        case Verb::orders: return run_orders(effect.names);
        case Verb::settle: return settle(effect, step);
        case Verb::run:
            for (const auto& name : effect.names) {
                if (const auto flow = run_steps(*given_.campaign.rules().procedure(name.name())); flow != Flow::on)
                    return flow;
            }
    }
    return Flow::on;
}

Aftermath::Flow Aftermath::refuse(const Effect& effect, const Step& step) {
    auto message = effect.arguments[0].text(scope_);
    if (permit_) {
        book(0, std::nullopt, fmt::format("Permitted, though {}: {}", message, *permit_), line_in_hand());
        return Flow::on;
    }
    const bool can_permit = order_ || !given_.battle;
    Diagnostic fault{line_in_hand(), std::move(message),
                     can_permit ? "mend it, or let it stand by adding \"permit: your reason\" to it" : ""};
    if (!step.rule.empty()) fault.see_also.push_back({{}, "the rule: " + step.rule});
    if (order_) throw Fault(std::move(fault));
    holdup_.faults.push_back(std::move(fault));
    return given_.keep_going ? Flow::on : Flow::held;
}

void Aftermath::assign(const Effect& effect, const Step& step) {
    for (const auto& [whose, field_name, expression] : effect.assignments) {
        auto* holder = record_of<Holder>(whose, "a fighter or the unit");
        if (!holder) fail(whose.where(), "expected a fighter or the unit, not nothing");
        const auto name = field_name.evaluate(scope_).name();
        const auto& names = holder->profile->names;
        const auto index = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
        if (index >= holder->values.size())
            fail(field_name.where(), fmt::format("\"{}\" is not a field that a step can change", name.text()),
                 suggest(name.text(), spellings(names)));
        const auto given = expression.evaluate(scope_);
        auto& value = holder->values[index];
        auto after = blame(expression.where(), [&] {
            return fitted(holder->profile->fields[index], effect.verb == Verb::add ? added(value, given) : given);
        });
        if (detail_ == Detail::reasons && index < holder->profile->first_reported && !(after == value)) {
            chapter_.events.push_back(
                {Event::Kind::explained,
                 fmt::format("{}: {} → {}", replace_all(name.text(), "_", " "), value.text(), after.text()),
                 holder == &unit_ ? nullptr : holder->identity, reason(step, effect)});
        }
        value = std::move(after);
    }
}

void Aftermath::transact(const Effect& effect, const Step& step) {
    const auto column = *given_.campaign.rules().column(effect.names.front().name());
    const bool is_note = effect.verb == Verb::note;
    auto why = reason(step, effect);
    std::optional<Money> change;
    if (!is_note) {
        const Temporarily noted(scope_.readings, detail_ == Detail::reasons ? &why.readings : nullptr);
        const Money amount(effect.arguments[0].whole(scope_));
        if (amount == Money()) return;
        if (amount < Money() && (effect.verb == Verb::borrow || effect.verb == Verb::repay))
            fail(effect.where, "a loan cannot be of less than nothing");
        if (effect.verb == Verb::borrow) unit_.loans.emplace_back(amount, amount);
        change = effect.verb == Verb::repay ? -repay(amount, record_of<Loan>(effect.arguments[2], "a loan"))
                 : effect.verb == Verb::pay ? -amount
                                            : amount;
        unit_.treasury += *change;
        chapter_.totals[column] += *change;
    }
    if (detail_ >= Detail::history)
        chapter_.ledger.push_back({column, change, effect.arguments[is_note ? 0 : 1].typeset(scope_),
                                   subject_ ? subject_->identity : nullptr, std::move(why)});
}

/// Pays off one loan or else the oldest first, and returns what that took, which is never more than is owed.
Money Aftermath::repay(Money amount, const Loan* only) {
    Money paid;
    for (auto& loan : unit_.loans) {
        const auto part = only && only != &loan ? Money() : std::min(amount - paid, loan.outstanding);
        loan.outstanding += -part;
        paid += part;
    }
    return paid;
}

void Aftermath::enlist(const Effect& effect) {
    const auto take_on = [&](const Fighter& recruit) {
        auto& enlisted = unit_.enlist(recruit, record_of<Fighter>(effect.arguments[1], "a former fighter"));
        enlisted.start_fields(scope_, symbol<"fighter">());
        scope_.rebind(symbol<"recruit">(), &enlisted);
        subject_ = &enlisted;
    };
    if (!effect.arguments[0] && given_.stand_in) return take_on({*given_.stand_in, given_.campaign.rules().fighter});
    if (record_of<Fighter>(effect.arguments[0], "the recruit") != recruit_ || !recruit_)
        fail(effect.where, "only an order's recruit can be enlisted, and only once");
    const auto& identity = *recruit_->identity;
    for (const auto& other : unit_.everyone) {
        if (other.identity->is_called(identity.name) || other.identity->is_called(identity.id) ||
            other.identity->slug == identity.slug)
            throw Fault({identity.where,
                         fmt::format("{} has had a fighter named \"{}\" already", unit_.name(), other.name()),
                         "each needs a name of his own, because his dice are kept under it",
                         {{other.identity->where, "this is the other"}}});
    }
    take_on(*std::exchange(recruit_, nullptr));
}

void Aftermath::book(std::size_t column, std::optional<Money> amount, const std::string& text, const Location& line) {
    unit_.treasury += amount.value_or(Money());
    chapter_.totals[column] += amount.value_or(Money());
    if (detail_ >= Detail::history) chapter_.ledger.push_back({column, amount, text, nullptr, {"", {line}}});
}

void Aftermath::tell(std::string text, const Identity* fighter, const Location& line) {
    if (detail_ >= Detail::history)
        chapter_.events.push_back({Event::Kind::told, std::move(text), fighter, {"", {line}}});
}

}  // namespace muster
