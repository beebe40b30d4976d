// One figure of a table or a setting: where it comes from, and what it may be.
#pragma once
#include "rules/field.hpp"

namespace muster {

enum class Provenance {
    published,
    /// The pack's stand-in for a figure that it does not have. Written with a dagger: 26†.
    house,
    /// A campaign's own change.
    house_rule
};
const char* name_of(Provenance source);

struct Cell {
    /// `unmarked` applies unless the text ends in a dagger.
    static Cell read(const Node& node, Provenance unmarked);
    /// Makes the value one of the field's type. Throws at the cell if it cannot be, or is out of bounds.
    void conform_to(const Field& field);
    const Location& where() const { return written.where(); }

    Value value;
    Provenance source = Provenance::published;
    /// Without its dagger.
    Node written;
};

/// The type that all the cells are of. Numbers may not be negative unless one of them has a sign.
Field field_like(Symbol name, const std::vector<const Cell*>& cells);
/// Takes what the keys declare. A `type` puts an end to the bounds that were only inferred.
void declare_type(Field& field, Keys& keys);

}  // namespace muster
