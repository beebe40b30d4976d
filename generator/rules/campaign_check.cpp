#include "rules/campaign_check.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

using Verb = Effect::Verb;

Value words_in(const Expression& choices, const Pack& pack) {
    Symbols words;
    Diagnostics none;
    none.attempt([&] { words = FieldReader({pack.scope(pack.rules)}, {}, none).allowed(choices); });
    return specimen_among(words);
}

Map holder_specimen(const Profile& profile, const Symbols& built_in, const Pack& pack) {
    auto specimen = specimen_with(built_in);
    specimen.set_all(specimen_with(profile.names));
    for (const auto& field : profile.fields) {
        if (field.type == Field::Type::word) specimen.set(field.name, words_in(field.choices, pack));
    }
    return specimen;
}

Map row_specimen(const std::vector<const Table*>& tables) {
    Map row;
    for (const auto* table : tables) row.set_all(specimen_with(table->columns));
    for (const auto column : row.keys()) {
        Symbols words;
        for (const auto* table : tables) {
            for (const auto& each : table->rows) {
                if (const auto* cell = table->cell(each, column); cell && cell->value.is_text())
                    words.push_back(cell->value.name());
            }
        }
        row.set(column, specimen_among(words));
    }
    return row;
}

/// Walks the steps with the names that each will see.
class CampaignCheck {
public:
    CampaignCheck(const Pack& pack, Diagnostics& diagnostics)
        : pack_(pack),
          campaign_(*pack.campaign),
          diagnostics_(diagnostics),
          fighter_(holder_specimen(campaign_.fighter, engine_names().fighter, pack)) {}

    void run() {
        auto names = pack_.name_check(diagnostics_);
        names.check(campaign_.items);
        check_fields(campaign_.slots, names);
        declare_globals(names);
        for (const auto& formula : pack_.formulas) names.check(formula);
        check(campaign_.unit, names);
        check(campaign_.fighter, with_fighter(names, symbol<"fighter">()));
        for (const auto* steps : {&campaign_.raising, &campaign_.after_battle, &campaign_.when_absent})
            check(*steps, names, false);
        for (const auto& kind : campaign_.orders) check(kind, names);

        check_fields(campaign_.simulation.assumptions, names);
        names.declare(symbol<"assume">(), specimen_with(names_of(campaign_.simulation.assumptions)));
        for (const auto* steps : {&campaign_.simulation.report, &campaign_.simulation.afterwards})
            check(*steps, with_fighter(names, symbol<"recruit">()), false);
    }

private:
    void declare_globals(NameCheck& names) {
        auto unit = holder_specimen(campaign_.unit, engine_names().unit, pack_);
        for (const auto* list : {"fighters", "departed", "former"}) unit.set(list, List{fighter_});
        unit.set("loans", List{specimen_with(engine_names().loan)});
        unit_ = std::move(unit);
        auto other_unit = specimen_with(campaign_.known_to_opponents);
        other_unit.set("name", {});
        for (const auto name : engine_names().globals) names.declare_global(name);
        names.declare_global(symbol<"unit">(), unit_);
        names.declare_global(symbol<"battle">(), specimen_with(engine_names().battle));
        for (const auto list : {symbol<"opponents">(), symbol<"allies">()})
            names.declare_global(list, List{other_unit});
        Map lacking{{"total", {}}};
        campaign_.each_step([&](const Step& step) {
            for (const auto& effect : step.effects) {
                for (const auto& bill : effect.bills) lacking.set(bill.name, {});
            }
        });
        names.declare_global(symbol<"short">(), lacking);
    }

    NameCheck with_fighter(NameCheck names, Symbol variable) const {
        names.declare(variable, fighter_);
        return names;
    }

    void check_fields(const Fields& fields, const NameCheck& names) const {
        for (const auto& field : fields) {
            check_choices(field, names, pack_.scope(pack_.rules), diagnostics_);
            NameCheck(names).check(field.start);
        }
    }

    void check(const Profile& profile, const NameCheck& names) const {
        for (const auto& formula : profile.formulas) NameCheck(names).check(formula.body);
        check_fields(profile.fields, names);
    }

    void check(const OrderKind& kind, NameCheck names) {
        names.check(kind.offers);
        check_fields(kind.takes, names);
        Map order;
        for (const auto& field : kind.takes) order.add(field.name, field.names_a_fighter() ? fighter_ : Value());
        names.declare(symbol<"order">(), std::move(order));
        in_order_ = true;
        check(kind.steps, kind.recruits ? with_fighter(names, symbol<"recruit">()) : names, false);
        in_order_ = false;
    }

    void check(const Steps& steps, const NameCheck& outer, bool is_bill) {
        for (const auto& step : steps) {
            if (++visited_ > limits::steps_in_a_battle / 100)
                fail(step.where, "this pack has too many steps, counting a procedure each time that it is run");
            auto names = step.repetition.checked(outer);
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
        const auto source = names.check(question.source);
        names.check(question.target);
        if (question.target) names.declare(symbol<"target">());
        names.check(question.stake);
        if (question.kind == Question::Kind::roll) names.declare(symbol<"roll">());
        if (question.kind == Question::Kind::choice) names.declare(symbol<"choice">(), item_specimen(source));
        if (question.kind == Question::Kind::text) names.declare(symbol<"answer">());
        if (question.kind != Question::Kind::table) return;

        names.declare(symbol<"row">(), row_specimen(tables_for(question, pack_.rules)));
        for (const auto name : {symbol<"roll">(), symbol<"amount">()}) names.declare(name);
        if (Scope none; question.source.is_constant())
            diagnostics_.attempt(
                [&] { pack_.rules.roll_table(question.source.evaluate(none).name(), question.source.where()); });
    }

    void check(const Effect& effect, NameCheck& names, bool is_bill) {
        const bool only_money = effect.verb >= Verb::gain && effect.verb <= Verb::why && effect.verb != Verb::borrow;
        if (is_bill && !only_money && effect.verb != Verb::run)
            diagnostics_.error(effect.where, "a bill can only pay, gain, repay and take notes");
        if (in_order_ && (effect.verb == Verb::orders || effect.verb == Verb::settle))
            diagnostics_.error(effect.where, "an order cannot carry out other orders");
        for (const auto& argument : effect.arguments) names.check(argument);
        if (effect.verb == Verb::move && effect.arguments[0].is_constant())
            names.check_word(words_in(campaign_.items, pack_), effect.arguments[0]);
        for (const auto& assignment : effect.assignments) check(assignment, names);
        check(effect.bills, names, true);
        for (const auto& name : effect.names)
            diagnostics_.attempt([&] { check_named(effect.verb, name, names, is_bill); });
    }

    void check(const Assignment& assignment, NameCheck& names) {
        const auto owner = names.check(assignment.owner);
        names.check(assignment.field);
        names.check(assignment.value);
        if (!assignment.field.is_constant() || !owner.is_map()) return;
        Scope none;
        const auto field = assignment.field.evaluate(none).name();
        const auto& where = assignment.field.where();
        const bool is_unit = &owner.map() == &unit_.map();
        if (!owner.map().find(field))
            names.check_field(owner, is_unit ? "unit" : "fighter", field, where);
        else if (!index_of((is_unit ? campaign_.unit : campaign_.fighter).fields, field))
            diagnostics_.error(where, fmt::format("\"{}\" is not a field that a step can change", field.text()),
                               "only those under \"fields\" and \"report\" can be set");
        else
            names.check_word(*owner.map().find(field), assignment.value);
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

    const Pack& pack_;
    const CampaignRules& campaign_;
    Diagnostics& diagnostics_;
    Value fighter_, unit_;
    Symbols running_;
    bool in_order_ = false;
    std::size_t visited_ = 0;
};

}  // namespace

void check_campaign_rules(const Pack& pack, Diagnostics& diagnostics) { CampaignCheck(pack, diagnostics).run(); }

}  // namespace muster
