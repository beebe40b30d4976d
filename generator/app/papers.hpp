// Where the two halves meet: a view, and the templates that a pack says to print it with.
#pragma once
#include "app/document.hpp"
#include "rules/pack.hpp"

namespace muster {

/// A template flowed over pages.
Printout paged_printout(std::string owner, std::string what, Node template_name, Map view);

/// One printout for each paper, or for each item that a paper repeats over. `owner` is the document's name.
/// The papers' expressions see the view, and the pack's formulas.
std::vector<Printout> printouts_of(const std::vector<PaperRule>& papers, const Formulas& formulas, const Map& view,
                                   const std::string& owner);

/// Reports the unknown names in every branch of a paper and its templates, even if it is not printed just now.
/// `view` is a specimen.
void check_paper_names(const PaperRule& paper, const Formulas& formulas, const Map& view, Press& press);

/// Reads the way in which a printer turns the paper over.
bool flips_on_short_edge(const Node& edge);

}  // namespace muster
