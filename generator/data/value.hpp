// Plain values: what expressions compute, what a view is made of, and what `muster data` prints.
#pragma once
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/number.hpp"
#include "base/symbol.hpp"

namespace muster {

class Node;
class Record;
class Value;
class Map;
using List = std::vector<Value>;

/// Immutable, and cheap to copy. A conversion that does not apply throws a Fault that has no location.
class Value {
public:
    enum class Kind { nothing, flag, number, text, list, map, record };

    // NOLINTBEGIN(google-explicit-constructor): views are written as nested literals.
    Value() = default;
    Value(bool flag) : held_(flag) {}
    Value(Number number) : held_(number) {}
    Value(int number) : held_(Number(number)) {}
    Value(std::int64_t number) : held_(Number(number)) {}
    Value(std::size_t number) : held_(Number(static_cast<std::int64_t>(number))) {}
    Value(double) = delete;
    Value(Symbol name) : held_(name) {}
    Value(std::string text);
    Value(const char* text) : Value(std::string(text)) {}
    Value(List items);
    Value(Map entries);
    /// Borrowed: live state of the rules engine, which must outlive the value. No view holds one.
    Value(const Record* record) : held_(record) {}
    // NOLINTEND(google-explicit-constructor)

    Kind kind() const;
    bool is_nothing() const { return held_.index() == 0; }
    bool is_number() const { return std::holds_alternative<Number>(held_); }
    bool is_text() const { return kind() == Kind::text; }
    bool is_list() const { return std::holds_alternative<std::shared_ptr<const List>>(held_); }
    bool is_map() const { return std::holds_alternative<std::shared_ptr<const Map>>(held_); }

    /// False for nothing, false, zero, and empty text, lists and maps.
    bool truthy() const;
    /// A number, or text that spells one.
    std::optional<Number> as_number() const;
    Number number() const {
        const auto* held = std::get_if<Number>(&held_);
        return held ? *held : converted_number();
    }
    std::int64_t whole() const;
    /// As it prints: nothing is empty, a flag is "yes" or "no", and a list has commas between its items.
    std::string text() const;
    /// The text without a copy. Only for a value that is text.
    const std::string& text_ref() const;
    Symbol name() const;
    /// Nothing counts as an empty list or map.
    const List& list() const;
    const Map& map() const;
    const Record* record() const {
        const auto* held = std::get_if<const Record*>(&held_);
        return held ? *held : nullptr;
    }
    /// The entry of a map, or nothing.
    const Value& operator[](std::string_view key) const;
    /// For messages: `the text "x"`, "a list".
    std::string describe() const;

    /// Texts are equal if they are the same name, and a number equals text that spells it.
    friend bool operator==(const Value& a, const Value& b);

private:
    Number converted_number() const;
    std::variant<std::monostate, bool, Number, Symbol, std::shared_ptr<const std::string>, std::shared_ptr<const List>,
                 std::shared_ptr<const Map>, const Record*>
        held_;
};

/// Named values, in the order in which they were added.
class Map {
public:
    using Entry = std::pair<Symbol, Value>;
    Map() = default;
    Map(std::initializer_list<std::pair<std::string_view, Value>> entries);

    const Value* find(Symbol key) const {
        for (const auto& entry : entries_) {
            if (entry.first == key) return &entry.second;
        }
        return nullptr;
    }
    /// Replaces the key's value, or adds it.
    void set(Symbol key, Value value);
    void set(std::string_view key, Value value) { set(Symbol(key), std::move(value)); }
    void set_all(const Map& others);
    /// For a key that is known to be new.
    void add(Symbol key, Value value) { entries_.emplace_back(key, std::move(value)); }
    void reserve(std::size_t count) { entries_.reserve(count); }
    Symbols keys() const;
    std::size_t size() const { return entries_.size(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

private:
    std::vector<Entry> entries_;
};

/// Negative, zero or positive. Numbers sort by size, texts by their folded form, and lists item by item.
int compare(const Value& a, const Value& b);

/// What a node says, without its places. Unquoted true and false become flags, and a numeral becomes a number when
/// that prints the same, so "007" and "+1" stay as they were typed and still count in arithmetic.
Value to_value(const Node& node);

/// A list of `convert(item)` for each item.
template <class Items, class Convert>
List list_of(const Items& items, Convert&& convert) {
    List list;
    list.reserve(std::size(items));
    for (const auto& item : items) list.emplace_back(convert(item));
    return list;
}
template <class Items>
List list_of(const Items& items) {
    return List(items.begin(), items.end());
}

}  // namespace muster
