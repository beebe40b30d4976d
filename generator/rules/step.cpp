#include "rules/step.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "rules/field.hpp"

namespace muster {
namespace {

using Verb = Effect::Verb;

/// How a verb is written. Its first key may stand alone: "borrow: 100" for "borrow: {amount: 100}".
struct Grammar {
    enum Kind { value, optional_value, text, name, optional_name };
    std::string_view word;
    Verb verb;
    std::vector<std::pair<std::string_view, Kind>> keys;
};

const std::vector<Grammar>& grammar() {
    using G = Grammar;
    static const std::vector<Grammar> verbs{
        {"refuse", Verb::refuse, {{"message", G::text}}},
        {"set", Verb::set},
        {"add", Verb::add},
        {"gain", Verb::gain, {{"amount", G::value}, {"for", G::text}, {"under", G::name}}},
        {"pay", Verb::pay, {{"amount", G::value}, {"for", G::text}, {"under", G::name}}},
        {"borrow", Verb::borrow, {{"amount", G::value}, {"for", G::text}, {"under", G::name}}},
        {"repay",
         Verb::repay,
         {{"amount", G::value}, {"for", G::text}, {"loan", G::optional_value}, {"under", G::name}}},
        {"note", Verb::note, {{"text", G::text}, {"under", G::name}}},
        {"tell", Verb::tell, {{"text", G::text}}},
        {"why", Verb::why, {{"text", G::text}, {"under", G::optional_name}}},
        {"move", Verb::move, {{"items", G::value}, {"from", G::optional_value}, {"to", G::optional_value}}},
        {"leave", Verb::leave, {{"who", G::value}, {"fate", G::text}}},
        {"enlist", Verb::enlist, {{"who", G::optional_value}, {"replaces", G::optional_value}}},
        {"place", Verb::place, {{"who", G::value}, {"at", G::value}}},
        {"disband", Verb::disband, {{"fate", G::text}}},
        {"orders", Verb::orders},
        {"settle", Verb::settle},
        {"run", Verb::run},
    };
    return verbs;
}

Assignment read_assignment(const NodeEntry& entry) {
    const auto& target = entry.key.text();
    const auto part = [&](std::size_t from, std::size_t to) {
        return Node::scalar(target.substr(from, to - from), entry.key.where().narrowed(target, from, to - from));
    };
    if (!entry.value) entry.key.fail("this is given no value");
    if (const auto bracket = target.find('['); bracket != std::string::npos && target.ends_with(']'))
        return {Expression(part(0, bracket)), Expression(part(bracket + 1, target.size() - 1)),
                Expression(entry.value)};
    const auto dot = target.rfind('.');
    if (dot == std::string::npos)
        entry.key.fail(fmt::format("say whose \"{}\" this is", target),
                       fmt::format("write fighter.{0} or unit.{0}", target));
    const auto field = part(dot + 1, target.size());
    return {Expression(part(0, dot)), Expression::constant(field.name(), field.where()), Expression(entry.value)};
}

void read_arguments(const Grammar& form, const Node& node, Effect& effect, Diagnostics& diagnostics) {
    const auto map = node.is_map() ? node : node.under(Symbol(form.keys.front().first));
    Keys keys(map, fmt::format("\"{}\"", form.word), diagnostics);
    for (const auto& [key, kind] : form.keys) {
        Expression argument;
        const auto read = [&, kind = kind](const Node& value) {
            if (kind >= Grammar::name)
                effect.names.push_back(value);
            else
                argument = kind <= Grammar::optional_value ? Expression(value) : Expression::interpolated(value);
        };
        if (kind == Grammar::optional_value || kind == Grammar::optional_name)
            keys.optional(key, read);
        else
            keys.required(key, read);
        effect.arguments.push_back(std::move(argument));
    }
    keys.finish();
}

Effect read_effect(const Grammar& form, const NodeEntry& entry, const std::string& rule, Diagnostics& diagnostics) {
    Effect effect{form.verb, entry.key.where()};
    const auto& node = entry.value;
    if (!node) entry.key.fail(fmt::format("\"{}\" is given nothing to act on", form.word));
    if (form.verb == Verb::set || form.verb == Verb::add) {
        for (const auto& assignment : node.entries()) effect.assignments.push_back(read_assignment(assignment));
    } else if (form.verb == Verb::settle) {
        Keys keys(node, "\"settle\"", diagnostics);
        keys.each_item("orders", [&](const Node& kind) { effect.names.push_back(kind); });
        keys.required("bills", [&](const Node& bills) { effect.bills = read_steps(bills, rule, diagnostics); });
        keys.finish();
    } else if (form.keys.empty()) {
        effect.names.assign(node.items().begin(), node.items().end());
    } else {
        read_arguments(form, node, effect, diagnostics);
    }
    for (const auto& name : effect.names) name.name();
    return effect;
}

Question read_question(Keys& keys) {
    Question question;
    const auto becomes = [&](Question::Kind kind, const Node& node) {
        if (question.kind != Question::Kind::none)
            node.fail("a step asks one question", "put the next one under \"do\"");
        question.kind = kind;
    };
    keys.optional("roll", [&](const Node& dice) {
        becomes(Question::Kind::roll, dice);
        question.dice = dice.blame([&] { return Dice::parse(dice.text()); });
    });
    keys.optional("roll-on", [&](const Node& table) {
        becomes(Question::Kind::table, table);
        question.source = Expression::interpolated(table);
    });
    keys.optional("choose", [&](const Node& options) {
        becomes(Question::Kind::choice, options);
        question.source = options_from(options);
    });
    keys.optional("stake", [&](const Node& text) { question.stake = Expression::interpolated(text); });
    keys.optional("ask", [&](const Node& text) {
        becomes(Question::Kind::text, text);
        question.stake = Expression::interpolated(text);
    });
    keys.optional("target", [&](const Node& target) { question.target = Expression(target); });
    return question;
}

Step read_step(const Node& node, const std::string& outer_rule, Diagnostics& diagnostics) {
    Step step{.where = node.where()};
    Keys keys(node, "a step", diagnostics);
    keys.optional("step", [&](const Node& name) { step.name = name.name(); });
    step.rule = keys.text("rule", outer_rule);
    step.repetition = Repetition::read(keys);
    step.question = read_question(keys);
    for (const auto& form : grammar()) keys[form.word];
    for (const auto& entry : node.entries()) {
        const auto form = std::find_if(grammar().begin(), grammar().end(),
                                       [&](const Grammar& known) { return Symbol(known.word) == entry.name; });
        if (form != grammar().end())
            diagnostics.attempt([&] { step.effects.push_back(read_effect(*form, entry, step.rule, diagnostics)); });
    }
    step.then = read_steps(keys["do"], step.rule, diagnostics);
    step.otherwise = read_steps(keys["otherwise"], step.rule, diagnostics);
    keys.finish();
    const bool settles = std::any_of(step.effects.begin(), step.effects.end(),
                                     [](const Effect& effect) { return effect.verb == Verb::settle; });
    const bool asks = step.question.kind != Question::Kind::none && step.question.kind != Question::Kind::table;
    if ((asks || settles) && step.name.empty())
        node.fail("a step that asks a question needs a name",
                  "add \"step: its-name\", by which the journal will know the answer");
    return step;
}

}  // namespace

Steps read_steps(const Node& list, const std::string& rule, Diagnostics& diagnostics) {
    Steps steps;
    for (const auto& node : list.items())
        diagnostics.attempt([&] { steps.push_back(read_step(node, rule, diagnostics)); });
    return steps;
}

}  // namespace muster
