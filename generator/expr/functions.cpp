// The built-in functions.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/format.hpp"
#include "base/work.hpp"
#include "expr/band.hpp"
#include "expr/dice.hpp"
#include "expr/term.hpp"

namespace muster {
namespace {

using Arguments = std::span<const Value>;
constexpr std::size_t any_number = 64;

/// `min(a, b)` and `min(list)` both work.
Arguments spread(Arguments arguments) { return arguments.size() == 1 ? Arguments(arguments[0].list()) : arguments; }

bool before(const Value& a, const Value& b) { return compare(a, b) < 0; }
bool truthy(const Value& value) { return value.truthy(); }
double radians(const Value& degrees) { return degrees.number().to_double() * std::numbers::pi / 180; }

Strings texts(const Value& list) {
    Strings parts;
    std::size_t bytes = 0;
    for (const auto& item : list.list()) {
        if (auto text = item.text(); !text.empty()) parts.push_back(std::move(text));
        if (!parts.empty() && (bytes += parts.back().size()) > limits::expression_text_bytes)
            fail({}, "this result is larger than the limit");
    }
    return parts;
}

void check_size(std::size_t size, std::size_t limit) {
    if (size > limit) fail({}, "this result is larger than the limit");
}

Value count(Arguments a) {
    if (a[0].is_text()) return count_characters(a[0].text_ref());
    return a[0].is_map() ? a[0].map().size() : a[0].list().size();
}

Value sum(Arguments a) {
    Number total;
    for (const auto& item : a[0].list()) total = total + item.number();
    return total;
}

template <bool largest>
Value extreme(Arguments a) {
    const auto items = spread(a);
    if (items.empty()) return {};
    return largest ? *std::max_element(items.begin(), items.end(), before)
                   : *std::min_element(items.begin(), items.end(), before);
}

Value round(Arguments a) {
    Number scale = 1;
    for (auto places = a.size() > 1 ? a[1].whole() : 0; places < 0 && scale > 0; ++places) scale = scale / 10;
    for (auto places = a.size() > 1 ? a[1].whole() : 0; places > 0; --places) scale = scale * 10;
    return Number((a[0].number() * scale).round()) / scale;
}

Value range(Arguments a) {
    const Number first = a.size() > 1 ? a[0].number() : 1, last = a[a.size() > 1 ? 1 : 0].number();
    const Number step = a.size() > 2 ? a[2].number() : 1;
    const auto size = std::max<std::int64_t>(((last - first) / step).floor() + 1, 0);
    check_size(static_cast<std::size_t>(size), limits::expression_list);
    List items;
    for (std::int64_t i = 0; i < size; ++i) items.emplace_back(first + step * i);
    return items;
}

Value slice(const List& list, std::int64_t from, std::int64_t to) {
    const auto at = [&](std::int64_t place) {
        return list.begin() + std::clamp<std::int64_t>(place, 0, std::ssize(list));
    };
    return List(at(from), at(std::max(from, to)));
}

Value chunks(Arguments a) {
    const auto size = a[1].whole();
    if (size < 1) fail({}, "a chunk must hold at least one item");
    List groups;
    for (std::int64_t from = 0; from < std::ssize(a[0].list()); from += size)
        groups.push_back(slice(a[0].list(), from, from + size));
    return groups;
}

Value flatten(Arguments a) {
    List items;
    for (const auto& item : a[0].list()) {
        if (item.is_list())
            items.insert(items.end(), item.list().begin(), item.list().end());
        else
            items.push_back(item);
        check_size(items.size(), limits::expression_list);
    }
    return items;
}

/// Each different item, in order of first appearance, with how often it appears.
std::vector<std::pair<Value, int>> tallied(const List& list) {
    constexpr std::size_t most_different = 5000;
    std::vector<std::pair<Value, int>> tally;
    for (const auto& item : list) {
        const auto found =
            std::find_if(tally.begin(), tally.end(), [&](const auto& entry) { return entry.first == item; });
        if (found == tally.end())
            tally.emplace_back(item, 1);
        else
            ++found->second;
        check_size(tally.size(), most_different);
        note_work(tally.size() / 2);
    }
    return tally;
}

Value sort(Arguments a) {
    auto items = a[0].list();
    std::stable_sort(items.begin(), items.end(), before);
    return items;
}

Value position(Arguments a) {
    std::size_t place = 0;
    if (a[0].is_map()) {
        const auto key = a[1].name();
        for (const auto& entry : a[0].map()) {
            if (++place, entry.first == key) return place;
        }
        return 0;
    }
    for (const auto& item : a[0].list()) {
        if (++place, item == a[1]) return place;
    }
    return 0;
}

Value band(Arguments a) {
    for (const auto& [key, value] : a[0].map()) {
        if (const auto range = Band::parse(key.text()); range && range->contains(a[1].whole())) return value;
    }
    fail({}, fmt::format("this table has no entry for {}", a[1].text()));
}

Value joined(Arguments a) {
    const auto separator = a.size() > 1 ? a[1].text() : ", ";
    check_size(separator.size() * a[0].list().size(), limits::expression_text_bytes);
    return join(texts(a[0]), separator);
}

Value text(Arguments a) {
    std::string result;
    for (const auto& part : a) check_size((result += part.text()).size(), limits::expression_text_bytes);
    return result;
}

Value replace(Arguments a) {
    const auto whole = a[0].text(), from = a[1].text(), to = a[2].text();
    check_size(whole.size() / std::max<std::size_t>(from.size(), 1) * to.size(), 4 * limits::expression_text_bytes);
    return replace_all(whole, from, to);
}

Value split_at(Arguments a) {
    const auto whole = a[0].text(), separator = a[1].text();
    if (separator.empty()) fail({}, "split needs something to split at");
    List parts;
    for (std::size_t from = 0; from <= whole.size();) {
        const auto end = std::min(whole.find(separator, from), whole.size());
        if (const auto part = trim(std::string_view(whole).substr(from, end - from)); !part.empty())
            parts.emplace_back(std::string(part));
        check_size(parts.size(), limits::expression_list);
        from = end + separator.size();
    }
    return parts;
}

Value letters(Arguments a) {
    const auto whole = a[0].text();
    std::size_t end = 0;
    for (auto left = a[1].whole(); end < whole.size() && ((whole[end] & 0xC0) == 0x80 || left-- > 0);) ++end;
    return whole.substr(0, end);
}

Value with_sign(Arguments a) {
    const auto number = a[0].number();
    if (number == 0) return "0";
    return number < 0 ? "\u2212" + (-number).to_string() : "+" + number.to_string();
}

Value plural(Arguments a) {
    const auto one = a[1].text();
    return fmt::format("{} {}", a[0].text(), a[0].number() == 1 ? one : a.size() > 2 ? a[2].text() : one + "s");
}

Value odds(Arguments a) {
    const auto counted = Dice::parse(a[0].text()).odds();
    note_work(counted.work);
    return list_of(counted.chances(), [](const auto& outcome) {
        return Map{{"value", outcome.first}, {"percent", Number::approximately(100 * outcome.second)}};
    });
}

Value square_root(Arguments a) {
    if (a[0].number() < 0) fail({}, "a negative number has no square root");
    return Number::approximately(std::sqrt(a[0].number().to_double()));
}

const auto& functions() {
    static const auto all = std::to_array<Function>({
        {"floor", 1, 1, [](Arguments a) -> Value { return a[0].number().floor(); }},
        {"ceil", 1, 1, [](Arguments a) -> Value { return a[0].number().ceil(); }},
        {"round", 1, 2, round},
        {"abs", 1, 1, [](Arguments a) -> Value { return std::max(a[0].number(), -a[0].number()); }},
        {"min", 1, any_number, extreme<false>},
        {"max", 1, any_number, extreme<true>},
        {"sqrt", 1, 1, square_root},
        {"sin", 1, 1, [](Arguments a) -> Value { return Number::approximately(std::sin(radians(a[0]))); }},
        {"cos", 1, 1, [](Arguments a) -> Value { return Number::approximately(std::cos(radians(a[0]))); }},
        {"number", 1, 1, [](Arguments a) { return a[0].as_number() ? Value(a[0].number()) : Value(); }},
        {"length", 1, 1, [](Arguments a) -> Value { return Number::approximately(require_length(a[0].text())); }},
        {"count", 1, 1, count},
        {"sum", 1, 1, sum},
        {"any", 1, 1, [](Arguments a) -> Value { return std::any_of(a[0].list().begin(), a[0].list().end(), truthy); }},
        {"all", 1, 1, [](Arguments a) -> Value { return std::all_of(a[0].list().begin(), a[0].list().end(), truthy); }},
        {"list", 0, any_number,
         [](Arguments a) {
             return a.size() == 1 && (a[0].is_list() || a[0].is_nothing()) ? Value(a[0].list()) : Value(list_of(a));
         }},
        {"first", 1, 1, [](Arguments a) { return a[0].list().empty() ? Value() : a[0].list().front(); }},
        {"last", 1, 1, [](Arguments a) { return a[0].list().empty() ? Value() : a[0].list().back(); }},
        {"take", 2, 2, [](Arguments a) { return slice(a[0].list(), 0, a[1].whole()); }},
        {"drop", 2, 2, [](Arguments a) { return slice(a[0].list(), a[1].whole(), std::ssize(a[0].list())); }},
        {"range", 1, 3, range},
        {"chunks", 2, 2, chunks},
        {"flatten", 1, 1, flatten},
        {"sort", 1, 1, sort},
        {"reverse", 1, 1, [](Arguments a) -> Value { return List(a[0].list().rbegin(), a[0].list().rend()); }},
        {"unique", 1, 1,
         [](Arguments a) -> Value {
             return list_of(tallied(a[0].list()), [](const auto& entry) { return entry.first; });
         }},
        {"tally", 1, 1,
         [](Arguments a) -> Value {
             return list_of(tallied(a[0].list()), [](const auto& entry) {
                 return Map{{"item", entry.first}, {"count", entry.second}};
             });
         }},
        {"position", 2, 2, position},
        {"band", 2, 2, band},
        {"keys", 1, 1, [](Arguments a) -> Value { return list_of(a[0].map().keys()); }},
        {"values", 1, 1,
         [](Arguments a) -> Value { return list_of(a[0].map(), [](const auto& entry) { return entry.second; }); }},
        {"text", 1, any_number, text},
        {"join", 1, 2, joined},
        {"sentence", 1, 2,
         [](Arguments a) -> Value { return join_sentence(texts(a[0]), a.size() > 1 ? a[1].text() : "and"); }},
        {"split", 2, 2, split_at},
        {"replace", 3, 3, replace},
        {"letters", 2, 2, letters},
        {"upper", 1, 1, [](Arguments a) -> Value { return upper_case(a[0].text()); }},
        {"lower", 1, 1, [](Arguments a) -> Value { return lower_case(a[0].text()); }},
        {"capital", 1, 1, [](Arguments a) -> Value { return capitalised(a[0].text()); }},
        {"signed", 1, 1, with_sign},
        {"plural", 2, 3, plural},
        {"odds", 1, 1, odds},
    });
    return all;
}

}  // namespace

const Function* find_function(Symbol name) {
    const auto folded = fold(name.text());
    const auto* found = std::find_if(functions().begin(), functions().end(),
                                     [&](const Function& function) { return function.name == folded; });
    return found == functions().end() ? nullptr : found;
}

Strings function_names(const Formulas* formulas) {
    Strings names;
    for (const auto& function : functions()) names.emplace_back(function.name);
    if (formulas) {
        for (const auto& formula : *formulas) names.push_back(formula.name.text());
    }
    return names;
}

}  // namespace muster
