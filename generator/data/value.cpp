#include "data/value.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "base/format.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "data/node.hpp"

namespace muster {

Value::Value(std::string text) : tag_(Tag::text), shared_(std::make_shared<const std::string>(std::move(text))) {}
Value::Value(List items) : tag_(Tag::list), shared_(std::make_shared<const List>(std::move(items))) {}
Value::Value(Map entries) : tag_(Tag::map), shared_(std::make_shared<const Map>(std::move(entries))) {}

void Value::release() { std::destroy_at(&shared_); }

bool Value::has_content() const {
    switch (kind()) {
        case Kind::nothing: return false;
        case Kind::flag: return plain_.flag;
        case Kind::number: return number() != 0;
        case Kind::text: return !text_ref().empty();
        case Kind::list: return !list().empty();
        case Kind::map: return map().size() > 0;
        case Kind::record: break;
    }
    return true;
}

std::optional<Number> Value::as_number() const {
    if (is_number()) return plain_.number;
    return is_text() ? Number::parse(text_ref()) : std::nullopt;
}

Number Value::converted_number() const {
    if (const auto parsed = as_number()) return *parsed;
    const bool has_comma = is_text() && Number::parse(replace_all(text_ref(), ",", ""));
    fail({}, "expected a number, not " + describe(),
         has_comma ? "a comma could mark thousands or decimals; write 1000 or 1.5" : "");
}

std::int64_t Value::whole() const {
    const auto value = number();
    if (!value.is_whole())
        fail({}, "expected a whole number, not " + value.to_string(), "say how to round it, with floor, ceil or round");
    return value.floor();
}

const std::string& Value::text_ref() const { return tag_ == Tag::name ? plain_.name.text() : shared<std::string>(); }

std::string Value::text() const {
    switch (kind()) {
        case Kind::nothing: return "";
        case Kind::flag: return truthy() ? "yes" : "no";
        case Kind::number: return number().to_string();
        case Kind::text: return text_ref();
        case Kind::list: break;
        default: fail({}, "expected some text, not " + describe(), "name one of its fields");
    }
    std::string joined;
    note_work(1 + list().size());
    for (const auto& item : list()) {
        joined.append(&item == list().data() ? "" : ", ").append(item.text());
        if (joined.size() > limits::expression_text_bytes) fail({}, "this text is longer than the limit");
    }
    return joined;
}

const List& Value::list() const {
    static const List none;
    if (is_list()) return shared<List>();
    if (!is_nothing()) fail({}, "expected a list, not " + describe());
    return none;
}

const Map& Value::map() const {
    static const Map none;
    if (is_map()) return shared<Map>();
    if (!is_nothing()) fail({}, "expected named values, not " + describe());
    return none;
}

const Value& Value::operator[](std::string_view key) const {
    static const Value absent;
    const auto* found = map().find(Symbol(key));
    return found ? *found : absent;
}

std::string Value::describe() const {
    switch (kind()) {
        case Kind::nothing: return "nothing";
        case Kind::flag: return truthy() ? "true" : "false";
        case Kind::number: return "the number " + text();
        case Kind::text: return fmt::format("the text \"{}\"", text_ref());
        case Kind::list: return "a list";
        default: return "something with fields";
    }
}

bool operator==(const Value& a, const Value& b) {
    using Kind = Value::Kind;
    if (a.tag_ == Value::Tag::name && b.tag_ == Value::Tag::name) return a.plain_.name == b.plain_.name;
    if (a.is_shared() && b.is_shared() && a.shared_ == b.shared_) return true;
    if (a.is_number() || b.is_number()) return a.as_number() == b.as_number();
    if (a.kind() == Kind::flag && b.is_text()) return parse_flag(b.text_ref()) == a.truthy();
    if (a.kind() != b.kind()) return b.kind() == Kind::flag && a.is_text() && b == a;
    switch (a.kind()) {
        case Kind::text:
            note_work(1 + (a.text_ref().size() + b.text_ref().size()) / 4);
            return a.text_ref() == b.text_ref() || fold(a.text_ref()) == fold(b.text_ref());
        case Kind::list: note_work(1 + a.list().size()); return a.list() == b.list();
        case Kind::map:
            note_work(1 + a.map().size());
            return std::equal(a.map().begin(), a.map().end(), b.map().begin(), b.map().end());
        default: return a.truthy() == b.truthy() && a.record() == b.record();
    }
}

int compare(const Value& a, const Value& b) {
    const auto by_size = [&] {
        const auto order = a.number() <=> b.number();
        return int{std::is_gt(order)} - int{std::is_lt(order)};
    };
    if (a.is_number()) return by_size();
    if (a.is_list() && b.is_list()) {
        const auto &left = a.list(), &right = b.list();
        note_work(1 + left.size());
        for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i) {
            if (const int order = compare(left[i], right[i])) return order;
        }
        return compare(left.size(), right.size());
    }
    if (a.kind() == Value::Kind::flag && b.kind() == Value::Kind::flag) return int{a.truthy()} - int{b.truthy()};
    if (a.is_text() && b.is_text()) {
        note_work(1 + (a.text_ref().size() + b.text_ref().size()) / 16);
        // Numerals come before other text, so that a column that mixes them still has one order.
        const bool left = a.as_number().has_value(), right = b.as_number().has_value();
        if (left != right) return left ? -1 : 1;
        if (!left) return fold(a.text_ref()).compare(fold(b.text_ref()));
    }
    return by_size();
}

Map::Map(std::initializer_list<std::pair<std::string_view, Value>> entries) {
    entries_.reserve(entries.size());
    for (const auto& [key, value] : entries) add(Symbol(key), value);
}

void Map::set(Symbol key, Value value) {
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) { return entry.first == key; });
    if (found == entries_.end())
        add(key, std::move(value));
    else
        found->second = std::move(value);
}

void Map::set_all(const Map& others) {
    for (const auto& [key, value] : others) set(key, value);
}

Symbols Map::keys() const {
    Symbols names;
    names.reserve(size());
    for (const auto& entry : entries_) names.push_back(entry.first);
    return names;
}

namespace {

/// A view can hold one part many times over, so each large one is hashed once.
std::uint64_t hash_within(const Value& value, std::unordered_map<const Map*, std::uint64_t>& known) {
    const auto mixed = [](std::uint64_t hash, std::uint64_t more) { return Random(hash ^ more).next(); };
    std::uint64_t hash = static_cast<int>(value.kind());
    if (value.is_text()) return stable_hash(value.text_ref());
    if (value.is_list()) {
        for (const auto& item : value.list()) hash = mixed(hash, hash_within(item, known));
        return hash;
    }
    if (!value.is_map())
        return value.is_number() ? std::bit_cast<std::uint64_t>(value.number().to_double())
                                 : mixed(hash, value.truthy());
    if (const auto found = known.find(&value.map()); found != known.end()) return found->second;
    bool has_parts = false;
    for (const auto& [key, item] : value.map()) {
        hash = mixed(stable_hash(key.text(), hash), hash_within(item, known));
        has_parts = has_parts || item.is_map() || item.is_list();
    }
    return has_parts ? known[&value.map()] = hash : hash;
}

}  // namespace

std::uint64_t hash_of(const Value& value) {
    std::unordered_map<const Map*, std::uint64_t> known;
    return hash_within(value, known);
}

Value to_value(const Node& node) {
    if (!node) return {};
    if (node.is_list()) return list_of(node.items(), to_value);
    if (node.is_map()) {
        Map map;
        map.reserve(node.entries().size());
        for (const auto& entry : node.entries()) map.add(entry.name, to_value(entry.value));
        return map;
    }
    const auto& text = node.text();
    if (node.quoted()) return text;
    if (const auto number = Number::parse(text); number && number->to_string() == text) return *number;
    if (const auto word = text.size() <= 5 ? lower_case(text) : ""; word == "true" || word == "false")
        return word == "true";
    return text;
}

}  // namespace muster
