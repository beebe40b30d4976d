// Terms into values. The rarer kinds of term are kept out of line, so that the common ones need only a small stack
// frame.
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/format.hpp"
#include "expr/scope.hpp"
#include "expr/term.hpp"

namespace muster {
namespace {

using Op = Term::Op;

bool is_access(const Term& term) { return term.op == Op::name || term.op == Op::field || term.op == Op::index; }

[[noreturn]] void unknown(const Term& term, std::string_view what, Symbol name, const Strings& known) {
    throw Fault({.where = term.where,
                 .message = fmt::format("unknown {} \"{}\"", what, name.text()),
                 .hint = suggest(name.text(), known),
                 .code = term.op == Op::name ? Diagnostic::Code::unknown_name : Diagnostic::Code::unknown_field});
}

/// Follows a chain such as `wages[race].raw` without copying what it passes through.
/// What it returns lasts as long as the Access and the scope's values do.
class Access {
public:
    /// A lenient access gives nothing for a missing name, field or item, instead of a fault.
    Access(Scope& scope, bool lenient) : scope_(scope), lenient_(lenient) {}

    const Value& follow(const Term& term) {
        switch (term.op) {
            case Op::name: return named(term);
            case Op::field: return member(term, follow(term.parts[0]), term.name);
            case Op::index: {
                const auto key = evaluate(term.parts[1], scope_);
                const auto& owner = follow(term.parts[0]);
                if (owner.is_list()) return item(term, owner.list(), key);
                return member(term, owner, key.name());
            }
            default: return keep(evaluate(term, scope_));
        }
    }

private:
    const Value& keep(Value value) { return kept_ = std::move(value); }

    const Value& named(const Term& term) {
        if (const auto* bound = scope_.bound(term.name)) return keep(*bound);
        if (const auto* value = scope_.values ? scope_.values->find(term.name) : nullptr) return *value;
        if (auto value = scope_.record ? scope_.record->field(term.name, scope_) : std::nullopt)
            return keep(std::move(*value));
        if (const auto* formula = scope_.formulas ? find_formula(*scope_.formulas, term.name) : nullptr)
            return keep(scope_.call(*formula, {}));
        if (!lenient_) unknown(term, "name", term.name, scope_.known_names());
        return keep({});
    }

    const Value& member(const Term& term, const Value& owner, Symbol key) {
        const char* what = term.op == Op::field ? "field" : "entry";
        if (const auto* record = owner.record()) {
            if (auto value = record->field(key, scope_)) return keep(std::move(*value));
            if (!lenient_) unknown(term, what, key, spellings(record->field_names()));
        } else if (owner.is_map()) {
            if (const auto* value = owner.map().find(key)) return *value;
            if (!lenient_) unknown(term, what, key, spellings(owner.map().keys()));
        } else if (!lenient_) {
            fail(term.where, fmt::format("{} has no {} \"{}\"", owner.describe(), what, key.text()));
        }
        return keep({});
    }

    const Value& item(const Term& term, const List& list, const Value& key) {
        const auto place = key.whole();
        if (place >= 1 && place <= std::ssize(list)) return list[static_cast<std::size_t>(place - 1)];
        if (!lenient_)
            fail(term.where, fmt::format("a list of {} has no item {}", list.size(), place),
                 "items are counted from 1");
        return keep({});
    }

    Scope& scope_;
    bool lenient_;
    Value kept_;
};

/// An access as the reader would say it: fighters by name, and keys by their values.
std::string spell(const Term& term, Scope& scope) {
    if (term.op == Op::field) return spell(term.parts[0], scope) + "." + term.name.text();
    if (term.op == Op::index)
        return fmt::format("{}[{}]", spell(term.parts[0], scope), evaluate(term.parts[1], scope).text());
    const auto* bound = scope.bound(term.name);
    const auto name = bound && bound->record() ? bound->record()->field(symbol<"name">(), scope) : std::nullopt;
    return name ? name->text() : term.name.text();
}

[[gnu::noinline]] Value read_chain(const Term& term, Scope& scope, bool lenient) {
    Value value = Access(scope, lenient).follow(term);
    if (scope.readings && !value.is_nothing() && value.kind() <= Value::Kind::text &&
        !(term.op == Op::name && scope.bound(term.name))) {
        auto* readings = std::exchange(scope.readings, nullptr);
        readings->push_back({spell(term, scope), value});
        scope.readings = readings;
    }
    return value;
}

/// Most reads are of a variable or of one of its fields, and those need no chain.
Value read(const Term& term, Scope& scope, bool lenient) {
    const auto& root = term.op == Op::field ? term.parts[0] : term;
    const auto* bound = root.op == Op::name && !scope.readings ? scope.bound(root.name) : nullptr;
    if (bound && &root == &term) return *bound;
    if (bound && bound->record()) {
        if (auto value = bound->record()->field(term.name, scope)) return std::move(*value);
    }
    return read_chain(term, scope, lenient);
}

std::size_t size_of(const Value& value) {
    return value.is_list()   ? value.list().size()
           : value.is_text() ? value.text_ref().size()
           : value.is_map()  ? value.map().size()
                             : 0;
}

/// Charges for a result by its size, so that doubling a list or a text cannot outrun the limit on work.
Value charged(Value value, Scope& scope) {
    constexpr std::size_t bytes_a_step = 16;
    const auto items = value.is_list() ? value.list().size() : 0;
    const auto bytes = value.is_text() ? value.text_ref().size() : 0;
    if (items > limits::expression_list || bytes > limits::expression_text_bytes)
        fail({}, "this result is larger than the limit");
    scope.spend(1 + items + bytes / bytes_a_step + take_noted_work());
    return value;
}

List evaluate_all(const std::vector<Term>& terms, Scope& scope) {
    return list_of(terms, [&](const Term& term) { return evaluate(term, scope); });
}

Value apply(const Term& term, std::span<const Value> arguments, Scope& scope) {
    if (term.function) {
        for (const auto& argument : arguments) scope.spend(size_of(argument) / 8);
        return charged(term.function->apply(arguments), scope);
    }
    const auto* formula = scope.formulas ? find_formula(*scope.formulas, term.name) : nullptr;
    if (!formula) unknown(term, "function", term.name, function_names(scope.formulas));
    return scope.call(*formula, arguments);
}

[[gnu::noinline]] Value call(const Term& term, Scope& scope) {
    std::array<Value, 3> few;
    if (term.parts.size() > few.size()) return apply(term, evaluate_all(term.parts, scope), scope);
    for (std::size_t i = 0; i < term.parts.size(); ++i) few[i] = evaluate(term.parts[i], scope);
    return apply(term, {few.data(), term.parts.size()}, scope);
}

[[gnu::noinline]] Value gather(const Term& term, Scope& scope) {
    const auto &result = term.parts[0], &condition = term.parts[2], &order = term.parts[3];
    auto source = evaluate(term.parts[1], scope);
    if (result.op == Op::name && result.name == term.name && condition.op == Op::absent && order.op == Op::absent &&
        source.is_list())
        return source;
    scope.spend(source.list().size());
    List items, keys;
    items.reserve(source.list().size());
    for (const auto& item : source.list()) {
        const Scope::Block block(scope);
        scope.bind(term.name, item);
        if (condition.op != Op::absent && !evaluate(condition, scope).truthy()) continue;
        items.push_back(evaluate(result, scope));
        if (order.op != Op::absent) keys.push_back(evaluate(order, scope));
    }
    if (keys.empty()) return items;
    std::vector<std::size_t> places(items.size());
    std::iota(places.begin(), places.end(), 0);
    std::stable_sort(places.begin(), places.end(), [&](auto a, auto b) { return compare(keys[a], keys[b]) < 0; });
    scope.spend(take_noted_work());
    return list_of(places, [&](auto place) { return items[place]; });
}

[[gnu::noinline]] Value add(const Value& a, const Value& b, Scope& scope) {
    if (a.is_list()) {
        auto items = a.list();
        items.insert(items.end(), b.list().begin(), b.list().end());
        return charged(std::move(items), scope);
    }
    if (!a.is_map()) return a.number() + b.number();
    auto entries = a.map();
    scope.spend(entries.size() + entries.size() * b.map().size() / 16);
    entries.set_all(b.map());
    return entries;
}

[[gnu::noinline]] Value assemble(const Term& term, Scope& scope) {
    if (term.op == Op::list) return evaluate_all(term.parts, scope);
    if (term.op == Op::map) {
        Map map;
        for (const auto& entry : term.parts) map.set(entry.name, evaluate(entry.parts[0], scope));
        return map;
    }
    std::string text;
    for (const auto& piece : term.parts) {
        if (text.size() <= limits::expression_text_bytes) text += evaluate(piece, scope).text();
    }
    return charged(std::move(text), scope);
}

Value combine(Op op, const Value& a, const Value& b, Scope& scope) {
    switch (op) {
        case Op::add: return add(a, b, scope);
        case Op::subtract: return a.number() - b.number();
        case Op::multiply: return a.number() * b.number();
        case Op::divide: return a.number() / b.number();
        case Op::remainder: return a.number() - b.number() * (a.number() / b.number()).floor();
        case Op::equal: return a == b;
        case Op::unequal: return !(a == b);
        case Op::less: return compare(a, b) < 0;
        case Op::less_or_equal: return compare(a, b) <= 0;
        case Op::greater: return compare(a, b) > 0;
        case Op::greater_or_equal: return compare(a, b) >= 0;
        default: scope.spend(size_of(b) / 4); return is_within(a, b);
    }
}

Value dispatch(const Term& term, Scope& scope) {
    const auto part = [&](std::size_t i) { return evaluate(term.parts[i], scope); };
    switch (term.op) {
        case Op::absent: return {};
        case Op::constant: return term.value;
        case Op::name:
        case Op::field:
        case Op::index: return read(term, scope, false);
        case Op::call: return call(term, scope);
        case Op::gather: return gather(term, scope);
        case Op::list:
        case Op::map:
        case Op::text: return assemble(term, scope);
        case Op::choose: return part(part(0).truthy() ? 1 : 2);
        case Op::otherwise: {
            const auto& left = term.parts[0];
            auto value = is_access(left) ? read(left, scope, true) : part(0);
            return value.is_nothing() || (value.is_text() && !value.truthy()) ? part(1) : value;
        }
        case Op::both: return part(0).truthy() && part(1).truthy();
        case Op::either: return part(0).truthy() || part(1).truthy();
        case Op::opposite: return !part(0).truthy();
        case Op::negative: return -part(0).number();
        default: {
            const auto left = part(0);
            auto result = combine(term.op, left, part(1), scope);
            if (!left.is_number()) scope.spend(take_noted_work());
            return result;
        }
    }
}

}  // namespace

Value evaluate(const Term& term, Scope& scope) {
    return blame(term.where, [&] { return dispatch(term, scope); });
}

bool is_within(const Value& item, const Value& whole) {
    if (whole.is_map()) return whole.map().find(item.name()) != nullptr;
    if (whole.is_text()) return fold(whole.text_ref()).find(fold(item.text())) != std::string::npos;
    return std::find(whole.list().begin(), whole.list().end(), item) != whole.list().end();
}

}  // namespace muster
