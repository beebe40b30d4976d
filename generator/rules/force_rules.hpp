// The part of a pack that describes a force: its kinds of record, what follows from them, and what is not allowed.
#pragma once
#include "rules/check.hpp"
#include "rules/field.hpp"
#include "rules/force_generator.hpp"
#include "rules/rulebook.hpp"

namespace muster {

/// One named thing that a record has.
struct Member {
    enum class Kind { field, list, formula };
    Kind kind;
    /// Its name and place, whatever its kind.
    Field field;
    /// The type of the records that a list holds, or that a field names.
    Node record_type;
    /// For a field that is a map: the type of record, or the table, whose names are its keys.
    Node per;
    /// A formula, or a field's `start`. Its parameters are ForceRules::surroundings.
    Formula formula;
    /// Whether the formula reads the record before, and so must be worked out down the list.
    bool runs = false;
    bool shown = true;
};

struct RecordType {
    std::optional<std::size_t> member(Symbol wanted) const;
    /// Those of its members, and of what every record has.
    Symbols field_names() const;

    Symbol name;
    std::vector<Member> members;
    std::vector<Check> checks;
};

struct ForceRules {
    static ForceRules read(const Node& node, Diagnostics& diagnostics);
    /// Reports unknown names, fields and types of record. `names` knows the pack's tables and formulas.
    void check(const Rulebook& rules, const NameCheck& names, const Scope& scope, Diagnostics& diagnostics) const;
    const RecordType* type(Symbol name) const;
    /// Of a force.
    Map specimen() const;

    /// The first is the force itself.
    std::vector<RecordType> types;
    /// What a record's formulas can name: each type, for the nearest record of it, and last `previous`.
    Symbols surroundings;
    /// Whether a force may name another as its `enemy`.
    bool has_enemy = false;
    std::optional<ForceGenerator> generator;
};

}  // namespace muster
