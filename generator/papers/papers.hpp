// Where the two halves meet: a view, and the templates that a pack says to print it with.
#pragma once
#include "printing/document.hpp"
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

/// Gives the document that check for each of the pack's papers.
void add_paper_checks(const Pack& pack, const Map& specimen, Opened& opened);

}  // namespace muster
