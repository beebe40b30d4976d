#include "scenario/prose.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/random.hpp"
#include "data/yaml/merge_conflict.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {
namespace {

bool is_heading(const Block& block) { return block.kind == Block::Kind::heading; }

void add_front_matter(const SourcePtr& source, std::size_t length, Node& root, bool given_as_data,
                      Diagnostics& diagnostics) {
    const auto yaml = make_source(source->name, source->text.substr(0, source->text.rfind("---", length - 3)));
    const auto matter = parse_yaml(yaml, diagnostics);
    std::vector<NodeEntry> entries(root.entries().begin(), root.entries().end());
    for (const auto& entry : matter.entries()) {
        // With --data, the document is meant to have the last word on any file that it is given.
        if (!root[entry.name])
            entries.push_back(entry);
        else if (!given_as_data)
            diagnostics.add({entry.key.where(),
                             fmt::format("\"{}\" is given twice", entry.name.text()),
                             "keep one of them, or join them",
                             {{root[entry.name].where(), "it is first given here"}}});
    }
    root = Node::map(std::move(entries), root.where());
}

/// A footnote's text stands elsewhere, and would be printed for the players.
void refuse_footnotes(Blocks& secret, Diagnostics& diagnostics) {
    each_block(secret, [&](const Block& block) {
        if (block.plain_text().find("[^") != std::string::npos)
            diagnostics.error(block.where, "a secret cannot have a footnote",
                              "put the note's text in the secret itself");
    });
}

Blocks read_blocks(std::string_view text, const Location& where, Diagnostics& diagnostics) {
    auto blocks = parse_markdown(text, where, diagnostics);
    each_block(blocks, [&](Block& block) {
        if (block.is_secret()) refuse_footnotes(block.children, diagnostics);
    });
    return blocks;
}

/// Its pictures are named from its own folder, which is `folder` within the document's.
void add_file(const SourcePtr& source, const Path& folder, bool given_as_data, ScenarioText& text,
              Diagnostics& diagnostics) {
    refuse_merge_conflict(source);
    const auto start = front_matter_length(source->text);
    if (start > 0) add_front_matter(source, start, text.root, given_as_data, diagnostics);
    auto blocks = read_blocks(std::string_view(source->text).substr(start), {source, start, 0}, diagnostics);
    each_block(blocks, [&](Block& block) {
        if (block.kind == Block::Kind::picture) block.name = (folder / block.name).string();
    });
    std::move(blocks.begin(), blocks.end(), std::back_inserter(text.blocks));
}

void add_outline(const Blocks& blocks, bool secret, List& outline) {
    for (const auto& block : blocks) {
        if (is_heading(block))
            outline.emplace_back(Map{{"title", block.plain_text()}, {"level", block.level}, {"secret", secret}});
        add_outline(block.children, secret || block.is_secret(), outline);
    }
}

}  // namespace

std::uint64_t hash_of(const Blocks& blocks) {
    std::uint64_t hash = 0;
    for (const auto& block : blocks) {
        hash = stable_hash(block.name, hash + hash_of(block.children) + static_cast<std::uint64_t>(block.kind));
        for (const auto& run : block.text) hash = stable_hash(run.text, hash);
    }
    return hash;
}

ScenarioText ScenarioText::read(const Document& document, Diagnostics& diagnostics) {
    ScenarioText text{{}, document.root};
    if (document.data_file) {
        add_file(read_source(*document.data_file), "", true, text, diagnostics);
        return text;
    }
    FilesRead files;
    for (const auto& part : document.root["prose"].items()) {
        diagnostics.attempt([&] {
            if (part.text().find('\n') == std::string::npos)
                return add_file(read_source(files.once(document.data_path(part), part.where()), part.where()),
                                Path(replace_all(part.text(), "\\", "/")).parent_path(), false, text, diagnostics);
            auto blocks = read_blocks(part.text(), part.where(), diagnostics);
            std::move(blocks.begin(), blocks.end(), std::back_inserter(text.blocks));
        });
    }
    return text;
}

std::string ScenarioText::take_title(const std::string& name) {
    std::string title = name;
    if (!blocks.empty() && is_heading(blocks.front()) && blocks.front().children.empty()) {
        int rivals = 0;
        const auto open = without_secrets(blocks);
        each_block(open, [&](const Block& block) { rivals += is_heading(block) && block.level == 1 ? 1 : 0; });
        auto first = blocks.front().plain_text();
        if (name.empty() ? blocks.front().level == 1 && rivals == 1 : fold(first) == fold(name)) {
            title = std::move(first);
            blocks.erase(blocks.begin());
        }
    }
    return title;
}

void raise_headings(Blocks& blocks) {
    int highest = limits::nesting;
    each_block(blocks,
               [&](const Block& block) { highest = is_heading(block) ? std::min(highest, block.level) : highest; });
    each_block(blocks, [&](Block& block) { block.level -= is_heading(block) ? highest - 1 : 0; });
}

bool has_secrets(const Blocks& blocks) {
    return std::any_of(blocks.begin(), blocks.end(),
                       [](const Block& block) { return block.is_secret() || has_secrets(block.children); });
}

Blocks without_secrets(Blocks blocks) {
    std::erase_if(blocks, std::mem_fn(&Block::is_secret));
    for (auto& block : blocks) block.children = without_secrets(std::move(block.children));
    return blocks;
}

List outline_of(const Blocks& blocks) {
    List outline;
    add_outline(blocks, false, outline);
    return outline;
}

}  // namespace muster
