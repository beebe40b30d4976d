// The parsed form of an expression. Private to this stage.
#pragma once
#include "expr/expression.hpp"

namespace muster {

struct Function {
    std::string_view name;
    std::size_t least, most;
    Value (*apply)(std::span<const Value> arguments);
};
/// The built-in function of that name, if any.
const Function* find_function(Symbol name);

struct Term {
    enum class Op {
        constant,
        name,
        field,  // part.name
        index,  // part[part]
        call,   // name(parts), of `function` or else of a formula
        list,   // [parts]
        map,    // {name = part}; each part is an `entry`
        entry,
        gather,  // part for name in part where part by part; the last two may be absent
        text,    // the parts joined as text
        choose,  // if part then part else part
        otherwise,
        both,
        either,
        opposite,
        negative,
        add,
        subtract,
        multiply,
        divide,
        remainder,
        equal,
        unequal,
        less,
        less_or_equal,
        greater,
        greater_or_equal,
        within,
        absent
    };
    Op op = Op::absent;
    std::vector<Term> parts;
    Location where;
    Symbol name;
    Value value;
    const Function* function = nullptr;
};

Term parse_term(const Node& node);
Term parse_interpolated(const Node& node);
/// A `gather` whose result is its own variable.
Term parse_loop(const Node& node);

Value evaluate(const Term& term, Scope& scope);
/// Whether a list has the item, a map the key, or a text the words.
bool is_within(const Value& item, const Value& whole);

}  // namespace muster
