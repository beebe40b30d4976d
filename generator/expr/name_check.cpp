#include "expr/name_check.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/temporarily.hpp"
#include "expr/term.hpp"

namespace muster {
namespace {

/// What a built-in function gives, where that has fields or holds what it was given.
Value function_specimen(std::string_view name, const List& arguments) {
    const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
        return std::find(names.begin(), names.end(), name) != names.end();
    };
    if (arguments.empty()) return {};
    const auto& first = arguments.front();
    auto item = item_specimen(first);
    if (is_one_of({"first", "last", "band"})) return item;
    if (is_one_of({"take", "drop", "sort", "reverse", "unique", "values"})) return List{item};
    if (name == "list") return arguments.size() == 1 && first.is_list() ? first : Value();
    if (name == "chunks") return List{Value(List{item})};
    if (name == "flatten") return List{item.is_list() ? item_specimen(item) : item};
    if (name == "tally") return List{Map{{"item", item}, {"count", plain_specimen()}}};
    if (name == "odds") return List{Map{{"value", plain_specimen()}, {"percent", plain_specimen()}}};
    return is_one_of({"min", "max"}) ? Value() : plain_specimen();
}

std::string spelt(const Term& term) {
    if (term.op == Term::Op::field) return spelt(term.parts[0]) + "." + term.name.text();
    if (term.op == Term::Op::index) return spelt(term.parts[0]) + "[…]";
    return term.op == Term::Op::name ? term.name.text() : term.op == Term::Op::call ? term.name.text() + "(…)" : "this";
}

}  // namespace

struct NameCheck::Shared {
    const Formulas& formulas;
    Diagnostics& diagnostics;
    Fallbacks fallbacks;
    /// A formula is checked wherever it is called, which in a tangle of them could take for ever.
    int calls_left = 20'000;
    std::vector<const Formula*> running;
};

NameCheck::NameCheck(Map specimens, const Formulas& formulas, Diagnostics& diagnostics, Fallbacks fallbacks)
    : shared_(std::make_shared<Shared>(Shared{formulas, diagnostics, fallbacks})), globals_(std::move(specimens)) {}

void NameCheck::declare_global(Symbol name, Value specimen) {
    auto globals = globals_.map();
    globals.set(name, std::move(specimen));
    globals_ = std::move(globals);
}

Value NameCheck::check(const Expression& expression) {
    return expression ? visit(*expression.root_) : plain_specimen();
}

void NameCheck::check(const Formula& formula) {
    ++shared_->calls_left;
    apply(formula, List(formula.parameters.size()));
}

Value NameCheck::check_field(const Value& owner, std::string_view owner_name, Symbol field, const Location& where) {
    if (!owner.is_map() || !owner.truthy()) return {};
    if (const auto* specimen = owner.map().find(field)) return *specimen;
    if (!contains(excused_, field))
        shared_->diagnostics.error(where, fmt::format("{} has no \"{}\"", owner_name, field.text()),
                                   suggest(field.text(), spellings(owner.map().keys())));
    return {};
}

void NameCheck::check_word(const Value& specimen, const Expression& word) const {
    if (word) check_word(specimen, *word.root_);
}

void NameCheck::check_word(const Value& specimen, const Term& word) const {
    for (const auto& item : word.op == Term::Op::list ? std::span(word.parts) : std::span<const Term>())
        check_word(specimen, item);
    if (!specimen.is_text() || word.op != Term::Op::constant || !word.value.is_text()) return;
    const auto listed = split(specimen.text_ref(), "\n");
    const Strings words(listed.begin(), listed.end());
    const auto near = nearest(word.value.text(), words);
    if (!near.empty() && !contains({words.begin(), words.end()}, word.value.name()))
        shared_->diagnostics.warn(word.where, fmt::format("this can never be \"{}\"", word.value.text()),
                                  suggest(word.value.text(), {near}));
}

Value NameCheck::visit(const Term& term) {
    using Op = Term::Op;
    const auto& parts = term.parts;
    switch (term.op) {
        case Op::constant:
            return term.value.is_list() || term.value.is_map() ? specimen_of(List{term.value}) : plain_specimen();
        case Op::name:
        case Op::field:
        case Op::index: return access(term, false);
        case Op::call: return call(term);
        case Op::gather: return gather(term);
        case Op::otherwise: {
            const auto left = access(parts[0], true);
            return either_specimen(left, visit(parts[1]));
        }
        case Op::equal:
        case Op::unequal:
            check_word(visit(parts[0]), parts[1]);
            check_word(visit(parts[1]), parts[0]);
            return plain_specimen();
        case Op::map: {
            Map fields;
            for (const auto& entry : parts) fields.set(entry.name, visit(entry.parts[0]));
            // In a pack, such a map often has only the fields that the caller's case reads.
            return shared_->fallbacks == Fallbacks::forgiven ? Value(fields) : Value();
        }
        default: break;
    }
    if (term.op == Op::within && parts[0].op == Op::constant) excused_.push_back(parts[0].value.name());
    auto result = plain_specimen();
    for (const auto& part : parts) {
        const auto specimen = visit(part);
        if (term.op == Op::within && &part == parts.data()) check_word(specimen, parts[1]);
        if (term.op != Op::choose || &part != parts.data()) result = either_specimen(result, specimen);
    }
    if (term.op == Op::list && !parts.empty()) return List{result};
    return term.op == Op::choose || term.op == Op::add ? result : plain_specimen();
}

Value NameCheck::access(const Term& term, bool has_fallback) {
    if (term.op == Term::Op::name) return named(term, has_fallback);
    if (term.op != Term::Op::field && term.op != Term::Op::index) return visit(term);
    const auto owner = access(term.parts[0], has_fallback);
    if (term.op == Term::Op::index) {
        visit(term.parts[1]);
        return item_specimen(owner);
    }
    if (has_fallback && owner.is_map() && !owner.map().find(term.name) &&
        (shared_->fallbacks == Fallbacks::forgiven || nearest(term.name.text(), spellings(owner.map().keys())).empty()))
        excused_.push_back(term.name);
    return check_field(owner, spelt(term.parts[0]), term.name, term.where);
}

Value NameCheck::named(const Term& term, bool has_fallback) {
    const auto is_it = [&](const Map::Entry& binding) { return binding.first == term.name; };
    if (const auto bound = std::find_if(bindings_.rbegin(), bindings_.rend(), is_it); bound != bindings_.rend())
        return bound->second;
    if (const auto* global = globals_.map().find(term.name)) return *global;
    if (find_formula(shared_->formulas, term.name)) return call(term);
    if (has_fallback && shared_->fallbacks == Fallbacks::forgiven) excused_.push_back(term.name);
    if (contains(excused_, term.name)) return {};

    auto known = spellings(globals_.map().keys());
    for (const auto& binding : bindings_) known.push_back(binding.first.text());
    for (const auto& formula : shared_->formulas) known.push_back(formula.name.text());
    const auto& name = term.name.text();
    shared_->diagnostics.add({.where = term.where,
                              .message = fmt::format("unknown name \"{}\"", name),
                              .hint = nearest(name, known).empty() ? fmt::format("text needs quotes, as in '{}'", name)
                                                                   : suggest(name, known),
                              .code = Diagnostic::Code::unknown_name});
    return {};
}

Value NameCheck::call(const Term& term) {
    const auto arguments = list_of(term.parts, [&](const Term& part) { return visit(part); });
    if (term.function) return function_specimen(term.function->name, arguments);
    const auto* formula = find_formula(shared_->formulas, term.name);
    const auto& name = term.name.text();
    if (formula && formula->parameters.size() == arguments.size()) return apply(*formula, arguments);
    if (formula)
        shared_->diagnostics.error(
            term.where, fmt::format("{} takes {} values, not {}", name, formula->parameters.size(), arguments.size()));
    else
        shared_->diagnostics.error(term.where, fmt::format("unknown function \"{}\"", name),
                                   suggest(name, function_names(&shared_->formulas)));
    return {};
}

Value NameCheck::apply(const Formula& formula, const List& arguments) {
    auto& running = shared_->running;
    if (shared_->calls_left <= 0 || running.size() >= limits::nesting ||
        std::find(running.begin(), running.end(), &formula) != running.end())
        return {};
    --shared_->calls_left;
    const Temporarily apart(bindings_, {});
    for (std::size_t i = 0; i < arguments.size(); ++i) declare(formula.parameters[i], arguments[i]);
    running.push_back(&formula);
    auto result = check(formula.body);
    running.pop_back();
    return result;
}

Value NameCheck::gather(const Term& term) {
    declare(term.name, item_specimen(visit(term.parts[1])));
    visit(term.parts[2]);
    visit(term.parts[3]);
    List result{visit(term.parts[0])};
    bindings_.pop_back();
    return result;
}

}  // namespace muster
