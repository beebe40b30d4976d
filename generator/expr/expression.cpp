#include "expr/expression.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "expr/term.hpp"

namespace muster {
namespace {

using Op = Term::Op;

void collect_names(const Term& term, Symbols& locals, std::vector<NameUse>& uses) {
    if (term.op == Op::name || term.op == Op::field) {
        Symbols path;
        const Term* base = &term;
        for (; base->op == Op::field; base = base->parts.data()) path.insert(path.begin(), base->name);
        if (base->op != Op::name) return collect_names(*base, locals, uses);
        path.insert(path.begin(), base->name);
        if (!contains(locals, base->name)) uses.push_back({std::move(path), term.where});
        return;
    }
    if (term.op == Op::call && !term.function) uses.push_back({{term.name}, term.where, term.parts.size()});
    for (const auto& part : term.parts) {
        const bool sees_variable = term.op == Op::gather && &part != &term.parts[1];
        if (sees_variable) locals.push_back(term.name);
        collect_names(part, locals, uses);
        if (sees_variable) locals.pop_back();
    }
}

}  // namespace

Expression::Expression(Term root) : root_(std::make_shared<const Term>(std::move(root))) {}

Expression::Expression(const Node& node) {
    if (node) *this = Expression(parse_term(node));
}

Expression Expression::interpolated(const Node& node) {
    return node ? Expression(parse_interpolated(node)) : Expression();
}

Expression Expression::constant(Value value, Location where) {
    return Expression(Term{Op::constant, {}, std::move(where), {}, std::move(value)});
}

Value Expression::evaluate(Scope& scope) const { return root_ ? muster::evaluate(*root_, scope) : Value(); }
bool Expression::holds(Scope& scope) const { return !root_ || evaluate(scope).truthy(); }
std::int64_t Expression::whole(Scope& scope) const {
    return blame(where(), [&] { return evaluate(scope).whole(); });
}
std::string Expression::text(Scope& scope) const {
    return blame(where(), [&] { return evaluate(scope).text(); });
}

std::string Expression::typeset(Scope& scope) const {
    if (!root_) return "";
    std::string text;
    for (const auto& term : root_->op == Op::text ? std::span<const Term>(root_->parts) : std::span(root_.get(), 1)) {
        if (text.size() > limits::expression_text_bytes) fail(where(), "this result is larger than the limit");
        const auto value = muster::evaluate(term, scope);
        if (value.is_text())
            text += value.text_ref();
        else if (value.is_number() && value.number() < 0)
            text += "\u2212" + (-value.number()).to_string();
        else
            text += blame(term.where, [&] { return value.text(); });
    }
    return text;
}

bool Expression::is_constant() const { return !root_ || root_->op == Op::constant; }

const Location& Expression::where() const {
    static const Location nowhere;
    return root_ ? root_->where : nowhere;
}

std::vector<NameUse> Expression::names_used() const {
    std::vector<NameUse> uses;
    Symbols locals;
    if (root_) collect_names(*root_, locals, uses);
    return uses;
}

Loop Loop::parse(const Node& node) {
    auto term = parse_loop(node);
    const auto variable = term.name;
    return {variable, Expression(std::move(term))};
}

Formula Formula::parse(const NodeEntry& entry) {
    const auto words = split(entry.key.text(), "(),");
    if (words.empty() || !entry.value)
        entry.key.fail("a formula is written as \"name: expression\" or \"name(a, b): expression\"");
    Formula formula{Symbol(words.front()), {}, Expression(entry.value), entry.key.where()};
    for (std::size_t i = 1; i < words.size(); ++i) formula.parameters.emplace_back(words[i]);
    if (!formula.parameters.empty() && find_function(formula.name))
        entry.key.fail(fmt::format("\"{}\" is a built-in function", formula.name.text()),
                       "give the formula another name");
    return formula;
}

const Formula* find_formula(const Formulas& formulas, Symbol name) {
    const auto found =
        std::find_if(formulas.begin(), formulas.end(), [&](const Formula& formula) { return formula.name == name; });
    return found == formulas.end() ? nullptr : &*found;
}

}  // namespace muster
