// Walks a pack's campaign rules with the names that each step will see.
#include <algorithm>

#include "base/format.hpp"
#include "rules/campaign_rules.hpp"
#include "rules/name_check.hpp"

namespace muster {
namespace {

using Verb = Effect::Verb;

Symbols names_of(std::span<const Field> fields) {
    Symbols names;
    for (const auto& field : fields) names.push_back(field.name);
    return names;
}

Symbols names_of(const Profile& profile, Symbols names) {
    names.insert(names.end(), profile.names.begin(), profile.names.end());
    return names;
}

class CampaignCheck {
public:
    CampaignCheck(const CampaignRules& campaign, const Rulebook& rules, const Formulas& formulas,
                  Diagnostics& diagnostics)
        : campaign_(campaign),
          rules_(rules),
          formulas_(formulas),
          diagnostics_(diagnostics),
          fighter_(names_of(campaign.fighter, engine_names().fighter)) {}

    void run() {
        NameCheck names(rules_, formulas_, diagnostics_);
        names.check(campaign_.items);
        for (const auto& slot : campaign_.slots) names.check(slot.choices);
        for (const auto name : engine_names().globals) names.declare(name);
        names.declare(symbol<"unit">(), names_of(campaign_.unit, engine_names().unit));
        names.declare(symbol<"battle">(), engine_names().battle);
        for (const auto& formula : formulas_) names.check(formula);
        check(campaign_.unit, names);
        check(campaign_.fighter, with(names, symbol<"fighter">()));
        for (const auto* steps : {&campaign_.raising, &campaign_.after_battle, &campaign_.when_absent})
            check(*steps, names, false);
        for (const auto& kind : campaign_.orders) {
            auto inside = kind.recruits ? with(names, symbol<"recruit">()) : names;
            names.check(kind.offers);
            for (const auto& field : kind.takes) names.check(field.choices);
            inside.declare(symbol<"order">(), names_of(kind.takes));
            in_order_ = true;
            check(kind.steps, inside, false);
            in_order_ = false;
        }
        names.declare(symbol<"assume">(), names_of(campaign_.simulation.assumptions));
        names.declare(symbol<"recruit">(), fighter_);
        for (const auto* steps : {&campaign_.simulation.report, &campaign_.simulation.afterwards})
            check(*steps, names, false);
    }

private:
    /// A variable called `fighter`, `recruit` or `loan` is taken to be one.
    NameCheck with(NameCheck names, Symbol variable) const {
        if (variable == symbol<"fighter">() || variable == symbol<"recruit">())
            names.declare(variable, fighter_);
        else
            names.declare(variable, variable == symbol<"loan">() ? engine_names().loan : Symbols());
        return names;
    }

    static void check(const Profile& profile, const NameCheck& names) {
        for (const auto& formula : profile.formulas) names.check(formula.body);
        for (const auto& field : profile.fields) {
            names.check(field.choices);
            names.check(field.start);
        }
    }

    void check(const Steps& steps, const NameCheck& outer, bool is_bill) {
        for (const auto& step : steps) {
            if (++visited_ > limits::steps_in_a_battle / 100)
                fail(step.where, "this pack has too many steps, counting a procedure each time that it is run");
            if (step.each) outer.check(step.each->items);
            auto names = step.each ? with(outer, step.each->variable) : outer;
            for (const auto& [name, value] : step.bindings) {
                names.check(value);
                names = with(std::move(names), name);
            }
            names.check(step.when);
            check(step.otherwise, names, is_bill);
            check_question(step, names, is_bill);
            for (const auto& effect : step.effects) check(effect, names, is_bill);
            check(step.then, names, is_bill);
        }
    }

    void check_question(const Step& step, NameCheck& names, bool is_bill) {
        const auto& question = step.question;
        if (is_bill && question.kind != Question::Kind::none)
            diagnostics_.error(step.where, "a bill cannot ask a question");
        names.check(question.source);
        names.check(question.target);
        if (question.target) names.declare(symbol<"target">());
        names.check(question.stake);
        if (question.kind == Question::Kind::roll) names.declare(symbol<"roll">());
        if (question.kind == Question::Kind::choice) names.declare(symbol<"choice">());
        if (question.kind == Question::Kind::text) names.declare(symbol<"answer">());
        if (question.kind != Question::Kind::table) return;
        for (const auto name : {symbol<"roll">(), symbol<"row">(), symbol<"amount">()}) names.declare(name);
        if (Scope none; question.source.is_constant())
            diagnostics_.attempt(
                [&] { rules_.roll_table(question.source.evaluate(none).name(), question.source.where()); });
    }

    void check(const Effect& effect, const NameCheck& names, bool is_bill) {
        const bool only_money = effect.verb >= Verb::gain && effect.verb <= Verb::why && effect.verb != Verb::borrow;
        if (is_bill && !only_money && effect.verb != Verb::run)
            diagnostics_.error(effect.where, "a bill can only pay, gain, repay and take notes");
        if (in_order_ && (effect.verb == Verb::orders || effect.verb == Verb::settle))
            diagnostics_.error(effect.where, "an order cannot carry out other orders");
        for (const auto& argument : effect.arguments) names.check(argument);
        for (const auto& [owner, field, value] : effect.assignments) {
            for (const auto* part : {&owner, &field, &value}) names.check(*part);
            const auto owners = owner.names_used();
            if (Scope none; field.is_constant() && owners.size() == 1 && owners.front().path.size() == 1)
                names.check_field(owners.front().path.front(), field.evaluate(none).name(), field.where());
        }
        check(effect.bills, names, true);
        for (const auto& name : effect.names)
            diagnostics_.attempt([&] { check_named(effect.verb, name, names, is_bill); });
    }

    void check_named(Verb verb, const Node& name, const NameCheck& names, bool is_bill) {
        Strings known;
        if (verb == Verb::orders || verb == Verb::settle) {
            for (const auto& kind : campaign_.orders) known.push_back(kind.name.text());
            name.one_of(known, "order");
        } else if (verb != Verb::run) {
            for (const auto& column : campaign_.ledger) known.push_back(column.name.text());
            name.one_of(known, "ledger column");
        } else {
            for (const auto& entry : campaign_.procedures) known.push_back(entry.first.text());
            name.one_of(known, "procedure");
            if (contains(running_, name.name()))
                name.fail(fmt::format("the procedure \"{}\" runs itself", name.text()));
            if (running_.size() >= limits::nesting / 4) name.fail("procedures run each other too deeply here");
            running_.push_back(name.name());
            check(*campaign_.procedure(name.name()), names, is_bill);
            running_.pop_back();
        }
    }

    const CampaignRules& campaign_;
    const Rulebook& rules_;
    const Formulas& formulas_;
    Diagnostics& diagnostics_;
    Symbols fighter_, running_;
    bool in_order_ = false;
    std::size_t visited_ = 0;
};

}  // namespace

void check_names(const CampaignRules& campaign, const Rulebook& rules, const Formulas& formulas,
                 Diagnostics& diagnostics) {
    CampaignCheck(campaign, rules, formulas, diagnostics).run();
}

}  // namespace muster
