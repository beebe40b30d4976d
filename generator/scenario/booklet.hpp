// A template as a booklet of half sheets: in reading order, and imposed for folding.
#pragma once
#include "data/keys.hpp"
#include "layout/impose/folding.hpp"
#include "printing/document.hpp"

namespace muster {

inline constexpr Points most_creep = millimetres(2);

struct BookletRules {
    /// Takes the document's `template`, `flip` and `creep`. The options --flip and --creep come before them.
    BookletRules(Keys& keys, const Request& request);

    /// The booklet in reading order, called `what`, and then imposed.
    std::vector<Printout> printouts(const std::string& owner, const std::string& what, const Map& view) const;

    Node template_name;
    Folding folding;
};

}  // namespace muster
