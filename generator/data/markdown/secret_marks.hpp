// How other editors, and people, mark what only the game master may read.
#pragma once
#include "data/markdown/markdown.hpp"

namespace muster {

/// For the sort of a callout, or an HTML tag's class: "secret", "gm-note", "spoiler".
bool is_secret_sort(std::string_view sort);
/// For a title that says no more than whom it is for: "GM only", "Secret: the truth", but not "Secret door".
bool is_secret_title(std::string_view title);
/// Whether the line is a mark of secrecy whose end Muster could not be sure of, such as "!!! secret" or "[gm]".
bool imitates_secret(std::string_view line);
bool is_secret_html(std::string_view html);

/// Turns each quotation that starts "[!secret]", "[!note] GM only" or "**GM note:**" into a secret box, and likewise a
/// paragraph with such a label and a section headed "GM only". Reports such a mark anywhere else.
void find_secret_callouts(Blocks& blocks, Diagnostics& diagnostics);

}  // namespace muster
