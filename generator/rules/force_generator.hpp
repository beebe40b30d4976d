// A pack's recipe for making up a force, and the YAML that comes of it.
#pragma once
#include "base/random.hpp"
#include "expr/name_check.hpp"
#include "expr/repetition.hpp"
#include "rules/field.hpp"

namespace muster {

/// Makes one record, or one for each turn of a loop.
struct Recipe {
    enum class Source { roll, deal };
    struct Binding {
        Source source;
        Symbol name;
        Expression value;
    };
    /// A key of the record, with its value or else the recipes for its list of records.
    struct Line {
        Symbol key;
        Expression value;
        std::vector<Recipe> recipes;
    };

    Location where;
    /// Its `let` and `when` come after the bindings.
    Repetition repetition;
    std::vector<Binding> bindings;
    std::vector<Line> lines;
};

struct ForceGenerator {
    static ForceGenerator read(const Node& node, Diagnostics& diagnostics);
    void check(NameCheck names, const Scope& scope, Diagnostics& diagnostics) const;
    /// The text of a force's file. What it `takes` is bound in the scope as `given`, and `made_by` heads the comment.
    std::string generate(std::string_view pack, const std::string& made_by, Scope& scope, Random& random) const;

    Fields takes;
    /// For the top of the file.
    std::string comment;
    Recipe recipe;
};

}  // namespace muster
