// Markdown that a document has read, as a value for a template's `markdown` element. It keeps each block's place.
#pragma once
#include "data/markdown/markdown.hpp"
#include "expr/scope.hpp"

namespace muster {

class Prose final : public Record {
public:
    std::optional<Value> field(Symbol /*name*/, Scope& /*scope*/) const override { return std::nullopt; }
    Symbols field_names() const override { return {}; }

    Blocks blocks;
    /// Whether each $(…) in its text is worked out.
    bool has_expressions = false;
};

}  // namespace muster
