// Markdown into located blocks: CommonMark with tables, boxes fenced by ":::", and "::" lines that place data.
#pragma once
#include "base/diagnostic.hpp"
#include "data/markdown/markup.hpp"

namespace muster {

struct Block {
    enum class Kind : std::uint8_t {
        paragraph,
        heading,
        code,
        picture,
        rule,
        quote,
        list,
        item,
        table,
        row,
        cell,
        /// "::: name title", as far as the ":::" that closes it.
        box,
        /// ":: name subject".
        insert
    };
    Kind kind = Kind::paragraph;
    Location where;
    /// Of a paragraph, heading or code; a picture's caption, a box's title, or an insert's subject.
    std::vector<MarkedText> text;
    /// A picture's file, an item's number or tick box, a cell's alignment, or the sort of a box or insert.
    std::string name;
    /// Of a heading, from 1.
    int level = 0;
    std::vector<Block> children;

    std::string plain_text() const;
    bool is_secret() const;
};
using Blocks = std::vector<Block>;

/// `text` was written at `where`. Anything that looks like a slip in a fence is an error, because it may be a secret's.
Blocks parse_markdown(std::string_view text, const Location& where, Diagnostics& diagnostics);

/// Markdown that has no fences. `stretch` is a part of `text`.
void parse_commonmark(std::string_view stretch, std::string_view text, const Location& where, Blocks& blocks,
                      Diagnostics& diagnostics);

/// The length of the YAML between "---" lines that the text starts with, those lines included; or 0.
std::size_t front_matter_length(std::string_view text);

/// Calls `visit(block)` for each block, and then for those inside it.
template <class Tree, class Visit>
void each_block(Tree& blocks, const Visit& visit) {
    for (auto& block : blocks) {
        visit(block);
        each_block(block.children, visit);
    }
}

}  // namespace muster
