// Plain values: what expressions compute, what a view is made of, and what `muster data` prints.
#pragma once
#include <memory>
#include <optional>
#include <string>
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
    Value() : plain_{.flag = false} {}
    Value(bool flag) : tag_(Tag::flag), plain_{.flag = flag} {}
    Value(Number number) : tag_(Tag::number), plain_{.number = number} {}
    Value(int number) : Value(Number(number)) {}
    Value(std::int64_t number) : Value(Number(number)) {}
    Value(std::size_t number) : Value(static_cast<std::int64_t>(number)) {}
    Value(double) = delete;
    Value(Symbol name) : tag_(Tag::name), plain_{.name = name} {}
    Value(std::string text);
    Value(const char* text) : Value(std::string(text)) {}
    Value(List items);
    Value(Map entries);
    /// Borrowed: live state of the rules engine, which must outlive the value. No view holds one.
    Value(const Record* record) : tag_(Tag::record), plain_{.record = record} {}
    // NOLINTEND(google-explicit-constructor)

    Value(const Value& other) : tag_(other.tag_) {
        if (is_shared())
            std::construct_at(&shared_, other.shared_);
        else
            std::construct_at(&plain_, other.plain_);
    }
    Value(Value&& other) noexcept : tag_(other.tag_) {
        if (is_shared())
            std::construct_at(&shared_, std::move(other.shared_));
        else
            std::construct_at(&plain_, other.plain_);
    }
    /// By value, so that a value can safely be given a part of itself.
    Value& operator=(Value other) noexcept {
        std::destroy_at(this);
        return *std::construct_at(this, std::move(other));
    }
    ~Value() {
        if (is_shared()) release();
    }

    Kind kind() const {
        return tag_ == Tag::text     ? Kind::text
               : tag_ == Tag::list   ? Kind::list
               : tag_ == Tag::map    ? Kind::map
               : tag_ == Tag::record ? Kind::record
                                     : static_cast<Kind>(tag_);
    }
    bool is_nothing() const { return tag_ == Tag::nothing; }
    bool is_number() const { return tag_ == Tag::number; }
    bool is_text() const { return tag_ == Tag::name || tag_ == Tag::text; }
    bool is_list() const { return tag_ == Tag::list; }
    bool is_map() const { return tag_ == Tag::map; }

    /// False for nothing, false, zero, and empty text, lists and maps.
    bool truthy() const { return tag_ == Tag::flag ? plain_.flag : has_content(); }
    /// A number, or text that spells one.
    std::optional<Number> as_number() const;
    Number number() const { return is_number() ? plain_.number : converted_number(); }
    std::int64_t whole() const;
    /// As it prints: nothing is empty, a flag is "yes" or "no", and a list has commas between its items.
    std::string text() const;
    /// The text without a copy. Only for a value that is text.
    const std::string& text_ref() const;
    Symbol name() const { return tag_ == Tag::name ? plain_.name : Symbol(text()); }
    /// Nothing counts as an empty list or map.
    const List& list() const;
    const Map& map() const;
    const Record* record() const { return tag_ == Tag::record ? plain_.record : nullptr; }
    /// The entry of a map, or nothing.
    const Value& operator[](std::string_view key) const;
    /// For messages: `the text "x"`, "a list".
    std::string describe() const;

    /// Texts are equal if they are the same name, and a number or a flag equals text that spells it.
    friend bool operator==(const Value& a, const Value& b);

private:
    // A union and not a std::variant: replay copies millions of these, and the variant's dispatch took a fifth of its
    // time.
    /// The first four are numbered as Kind's are, and the last three are the shared ones.
    enum class Tag : std::uint8_t { nothing, flag, number, name, record, text, list, map };
    union Plain {
        bool flag;
        Number number;
        Symbol name;
        const Record* record;
    };

    bool is_shared() const { return tag_ >= Tag::text; }
    template <class Held>
    const Held& shared() const {
        return *static_cast<const Held*>(shared_.get());
    }
    void release();
    bool has_content() const;
    Number converted_number() const;

    Tag tag_ = Tag::nothing;
    union {
        Plain plain_;
        std::shared_ptr<const void> shared_;
    };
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

/// Differs if the values do in any way, letter case included.
std::uint64_t hash_of(const Value& value);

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
