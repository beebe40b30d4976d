// Text into terms, by recursive descent.
#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "expr/term.hpp"

namespace muster {
namespace {

using Op = Term::Op;
using Operator = std::pair<std::string_view, Op>;

bool is_word_character(char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           static_cast<unsigned char>(c) >= 0x80;
}

bool is_keyword(std::string_view word) {
    static constexpr std::array<std::string_view, 12> keywords{"and", "or", "not",   "if", "then",      "else",
                                                               "for", "in", "where", "by", "otherwise", "mod"};
    return std::find(keywords.begin(), keywords.end(), lower_case(word)) != keywords.end();
}

template <class... Parts>
Term make(Op op, const Location& where, Parts... parts) {
    Term term{op, {}, where};
    term.parts.reserve(sizeof...(parts));
    (term.parts.push_back(std::move(parts)), ...);
    return term;
}

Term constant(Value value, const Location& where) { return {Op::constant, {}, where, {}, std::move(value)}; }

class Parser {
public:
    explicit Parser(const Node& node) : text_(node.text()), where_(node.where()) {}

    Term whole_expression() { return to_end(item()); }

    Term loop() {
        const auto where = here();
        const auto variable = word();
        return to_end(gather({Op::name, {}, where, variable}, variable));
    }

    Term interpolated() {
        Term joined{Op::text, {}, where_};
        std::string literal;
        const auto flush = [&] {
            if (!literal.empty()) joined.parts.push_back(constant(literal, where_));
            literal.clear();
        };
        while (at_ < text_.size()) {
            if (rest().starts_with("$$(")) {
                literal += "$(";
                at_ += 3;
            } else if (rest().starts_with("$(")) {
                flush();
                at_ += 2;
                joined.parts.push_back(item());
                expect(")");
            } else {
                literal += text_[at_++];
            }
        }
        flush();
        if (joined.parts.empty()) return constant("", where_);
        if (joined.parts.size() == 1) return std::move(joined.parts.front());
        return joined;
    }

private:
    std::string_view rest() const { return text_.substr(at_); }

    /// The next word or number, or else the next character.
    std::string_view token() {
        at_ = std::min(text_.find_first_not_of(" \t\n", at_), text_.size());
        const auto ahead = rest();
        const auto length =
            static_cast<std::size_t>(std::find_if_not(ahead.begin(), ahead.end(), is_word_character) - ahead.begin());
        return ahead.substr(0, std::max<std::size_t>(length, 1));
    }

    Location here() {
        const auto length = token().size();
        return where_.narrowed(text_, at_, length);
    }

    bool accept(std::string_view wanted) {
        const auto next = token();
        const bool found = is_word_character(wanted.front())
                               ? next.size() == wanted.size() && lower_case(next) == wanted
                               : rest().starts_with(wanted);
        if (found) at_ += wanted.size();
        return found;
    }

    [[noreturn]] void unexpected(std::string_view wanted) {
        const auto next = token();
        if (next.empty())
            fail(where_, fmt::format("this expression ends where {} should follow", wanted),
                 "inside [ ] or { }, an expression with a comma or bracket needs quotes around it");
        fail(here(), fmt::format("expected {}, not \"{}\"", wanted, next), next == "=" ? "compare with ==" : "");
    }

    void expect(std::string_view wanted) {
        if (!accept(wanted)) unexpected(fmt::format("\"{}\"", wanted));
    }

    Term to_end(Term term) {
        if (!token().empty()) unexpected("an operator or the end");
        return term;
    }

    Symbol word() {
        const auto next = token();
        if (next.empty() || !is_word_character(next.front()) || is_digit(next.front())) unexpected("a name");
        at_ += next.size();
        return Symbol(next);
    }

    /// Bounds the depth of the tree, and with it the stack that evaluation needs.
    void descend() {
        if (++depth_ > limits::nesting)
            fail(here(), fmt::format("this expression is nested or chained more than {} deep", limits::nesting));
    }

    Term item() {
        auto result = expression();
        return accept("for") ? gather(std::move(result), word()) : result;
    }

    Term gather(Term result, Symbol variable) {
        expect("in");
        auto source = expression();
        auto condition = accept("where") ? expression() : Term();
        auto order = accept("by") ? expression() : Term();
        const auto where = source.where;
        auto term =
            make(Op::gather, where, std::move(result), std::move(source), std::move(condition), std::move(order));
        term.name = variable;
        return term;
    }

    Term expression() {
        const int outer = depth_;
        descend();
        auto term = disjunction();
        // In "a otherwise b otherwise c", b may be missing too, so the chain leans to the right.
        if (accept("otherwise")) term = make(Op::otherwise, where_, std::move(term), expression());
        depth_ = outer;
        return term;
    }

    template <std::size_t count>
    Term chain(const std::array<Operator, count>& operators, Term (Parser::*operand)()) {
        const int outer = depth_;
        auto left = (this->*operand)();
        for (;;) {
            token();
            const auto start = at_;
            const auto* found =
                std::find_if(operators.begin(), operators.end(), [&](const Operator& op) { return accept(op.first); });
            if (found == operators.end()) break;
            descend();
            const auto where = where_.narrowed(text_, start, found->first.size());
            left = make(found->second, where, std::move(left), (this->*operand)());
        }
        depth_ = outer;
        return left;
    }

    Term disjunction() { return chain<1>({{{"or", Op::either}}}, &Parser::conjunction); }
    Term conjunction() { return chain<1>({{{"and", Op::both}}}, &Parser::negation); }

    Term prefixed(Op op, Term (Parser::*operand)()) {
        descend();
        const auto where = here();
        auto term = make(op, where, (this->*operand)());
        --depth_;
        return term;
    }

    Term negation() { return accept("not") ? prefixed(Op::opposite, &Parser::negation) : comparison(); }

    Term comparison() {
        auto left = chain<7>({{{"==", Op::equal},
                               {"!=", Op::unequal},
                               {"<=", Op::less_or_equal},
                               {">=", Op::greater_or_equal},
                               {"<", Op::less},
                               {">", Op::greater},
                               {"in", Op::within}}},
                             &Parser::sum);
        if (!accept("not")) return left;
        const auto where = here();
        expect("in");
        return make(Op::opposite, where, make(Op::within, where, std::move(left), sum()));
    }

    Term sum() { return chain<2>({{{"+", Op::add}, {"-", Op::subtract}}}, &Parser::product); }
    Term product() {
        return chain<3>({{{"*", Op::multiply}, {"/", Op::divide}, {"mod", Op::remainder}}}, &Parser::signed_value);
    }

    Term signed_value() {
        if (accept("-")) return prefixed(Op::negative, &Parser::signed_value);
        accept("+");
        const int outer = depth_;
        auto term = primary();
        for (;; descend()) {
            if (accept(".")) {
                const auto where = here();
                term = make(Op::field, where, std::move(term));
                term.name = word();
            } else if (accept("[")) {
                const auto where = here();
                term = make(Op::index, where, std::move(term), expression());
                expect("]");
            } else {
                break;
            }
        }
        depth_ = outer;
        return term;
    }

    Term primary() {
        const auto where = here();
        const auto next = token();
        if (accept("(")) {
            auto inner = item();
            expect(")");
            return inner;
        }
        if (accept("[")) return list(where);
        if (accept("{")) return map(where);
        if (accept("if")) return conditional(where);
        if (accept("true") || accept("yes")) return constant(true, where);
        if (accept("false") || accept("no")) return constant(false, where);
        if (accept("nothing")) return constant({}, where);
        if (next == "'" || next == "\"") return quoted(where);
        if (next.empty() || !is_word_character(next.front()) || is_keyword(next)) unexpected("a value");
        if (is_digit(next.front())) return numeral(where);
        Term term{Op::name, {}, where, word()};
        return accept("(") ? call(std::move(term)) : term;
    }

    Term conditional(const Location& where) {
        auto condition = expression();
        expect("then");
        auto chosen = expression();
        return make(Op::choose, where, std::move(condition), std::move(chosen), accept("else") ? expression() : Term());
    }

    Term quoted(const Location& where) {
        const auto end = text_.find(text_[at_], at_ + 1);
        if (end == std::string_view::npos) fail(where, "this quote is never closed");
        const auto content = text_.substr(at_ + 1, end - at_ - 1);
        at_ = end + 1;
        return constant(Symbol(content), where);
    }

    /// A unit of length after the digits gives points, so that templates can reckon in millimetres.
    Term numeral(const Location& where) {
        const auto start = at_;
        at_ += token().size();
        if (rest().size() > 1 && rest()[0] == '.' && is_digit(rest()[1])) {
            ++at_;
            at_ += token().size();
        }
        const auto written = text_.substr(start, at_ - start);
        if (const auto number = Number::parse(written)) return constant(*number, where);
        if (const auto length = parse_length(written)) return constant(Number::approximately(*length), where);
        fail(where, fmt::format("\"{}\" is not a number", written),
             "text needs quotes, and dice are rolled by a step, never in an expression");
    }

    std::vector<Term> items_until(std::string_view closer) {
        std::vector<Term> items;
        while (!accept(closer)) {
            if (!items.empty() && !accept(",")) unexpected(fmt::format(R"("," or "{}")", closer));
            items.push_back(item());
        }
        return items;
    }

    Term list(const Location& where) {
        auto items = items_until("]");
        if (items.size() == 1 && items.front().op == Op::gather) return std::move(items.front());
        return {Op::list, std::move(items), where};
    }

    Term map(const Location& where) {
        Term term{Op::map, {}, where};
        while (!accept("}")) {
            if (!term.parts.empty()) expect(",");
            const auto key = word();
            expect("=");
            term.parts.push_back(make(Op::entry, where, item()));
            term.parts.back().name = key;
        }
        return term;
    }

    Term call(Term term) {
        term.op = Op::call;
        term.parts = items_until(")");
        term.function = find_function(term.name);
        const auto count = term.parts.size();
        if (const auto* function = term.function; function && (count < function->least || count > function->most)) {
            const bool few = count < function->least;
            fail(term.where, fmt::format("{} takes {} {} values, not {}", function->name, few ? "at least" : "at most",
                                         few ? function->least : function->most, count));
        }
        return term;
    }

    std::string_view text_;
    Location where_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

}  // namespace

Term parse_term(const Node& node) {
    if (!node) return {Op::absent, {}, node.where()};
    if (node.is_scalar()) return Parser(node).whole_expression();
    Term term{node.is_list() ? Op::list : Op::map, {}, node.where()};
    if (node.is_list()) {
        for (const auto& item : node.items()) term.parts.push_back(parse_term(item));
        if (term.parts.size() == 1 && term.parts.front().op == Op::gather) return std::move(term.parts.front());
        return term;
    }
    for (const auto& entry : node.entries()) {
        term.parts.push_back(make(Op::entry, entry.key.where(), parse_term(entry.value)));
        term.parts.back().name = entry.name;
    }
    return term;
}

Term parse_interpolated(const Node& node) { return Parser(node).interpolated(); }
Term parse_loop(const Node& node) { return Parser(node).loop(); }

}  // namespace muster
