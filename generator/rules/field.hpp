// The fields that a pack gives its units, fighters and orders, and reading what users write in them.
#pragma once
#include "data/keys.hpp"
#include "expr/name_check.hpp"
#include "expr/scope.hpp"

namespace muster {

struct Field {
    enum class Type { number, decimal, length, flag, text, texts, item, items, fighter, former, any, word };

    /// From a map, or from the name of a type alone.
    static Field read(const NodeEntry& entry, Diagnostics& diagnostics);
    /// Takes the keys that say what values it allows: `type`, `one-of`, `least` and `most`.
    void read_type(Keys& keys);
    /// Throws at the node unless the field allows it. Words are for a FieldReader or a Rulebook to judge.
    Value read_plain(const Node& written) const;
    /// What its `start` gave, as the field keeps it. Throws a Fault that has no location if that is out of bounds.
    Value started(const Value& value) const;
    /// Its value when none is written.
    Value blank() const;
    bool names_a_fighter() const { return type == Type::fighter || type == Type::former; }

    Symbol name;
    Location where;
    Type type = Type::number;
    /// For a word or an item: gives the list of those allowed.
    Expression choices;
    Node fallback;
    /// Works out its first value from other fields, when none is written.
    Expression start;
    bool required = false;
    /// Whether only the rules set it, and users never write it.
    bool kept = false;
    std::int64_t least = -limits::largest_number, most = limits::largest_number;
    /// Other words for it in a battle's file. With a number, "W" lets "W" mean 1 and "2W" mean 2.
    Symbols also;
    std::string about;
};
using Fields = std::vector<Field>;

std::optional<std::size_t> index_of(const Fields& fields, Symbol name);
Symbols names_of(std::span<const Field> fields);
/// Reports unknown names in the field's choices, and a default that is not among them.
void check_choices(const Field& field, NameCheck names, Scope scope, Diagnostics& diagnostics);
/// A list of options as it is written, in which yes and no are flags if there is nothing else.
Expression options_from(const Node& written);

/// Turns what users write into values, spelt as the pack spells them.
class FieldReader {
public:
    /// A word is allowed if any of the scopes allows it: house rules can add words from a later round.
    /// `items` gives every item that there is.
    FieldReader(std::vector<Scope> scopes, Expression items, Diagnostics& diagnostics)
        : scopes_(std::move(scopes)), items_(std::move(items)), diagnostics_(diagnostics) {}

    /// A fighter comes back as his name, for the caller to look up.
    Value read(const Field& field, const Node& written);
    /// Reads a list of items, each perhaps with a count: "3 spears", "spear x3", or {spear: 3}. Reports each unknown
    /// one.
    Symbols read_items(const Node& written, const Expression* choices = nullptr);
    /// Reads every field that users may write, and gives the others their blank values.
    std::vector<Value> read_all(std::span<const Field> fields, Keys& keys);
    const Symbols& allowed(const Expression& choices);

    /// Each name that has been read for a field that takes a fighter.
    std::vector<Node> fighters_named;

private:
    Symbol word(const Node& written, const Expression& choices, std::string_view what);
    void add_items(const Node& written, const Expression& choices, Symbols& items);

    std::vector<Scope> scopes_;
    Expression items_;
    Diagnostics& diagnostics_;
    std::vector<std::pair<const Expression*, std::unique_ptr<Symbols>>> allowed_;
};

}  // namespace muster
