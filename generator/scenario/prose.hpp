// A scenario's Markdown, read from its files.
#pragma once
#include "data/markdown/markdown.hpp"
#include "printing/document.hpp"

namespace muster {

struct ScenarioText {
    Blocks blocks;
    /// The document's own keys, and then those of its files' front matter.
    Node root;

    /// Reads the files that `prose` names, or the Markdown that it holds.
    static ScenarioText read(const Document& document, Diagnostics& diagnostics);
    /// If the text starts with its only top heading, and that is `name` or there is no name, takes it out.
    /// Headings in secret boxes do not count.
    std::string take_title(const std::string& name);
};

/// Makes the highest headings level 1.
void raise_headings(Blocks& blocks);
bool has_secrets(const Blocks& blocks);
Blocks without_secrets(Blocks blocks);
std::uint64_t hash_of(const Blocks& blocks);
/// The headings, for `muster data`: each has its `title`, its `level`, and whether it is `secret`.
List outline_of(const Blocks& blocks);

}  // namespace muster
