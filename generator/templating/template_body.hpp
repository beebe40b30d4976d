// The parsed form of a whole template. Private to this stage.
#pragma once
#include "templating/element.hpp"
#include "templating/press.hpp"

namespace muster {

/// Each setting may depend on the data, so each is text with expressions in it.
struct PageRules {
    Expression size, orientation, margin, columns, column_gap;
    /// If set, the body is one drawing of this size, tiled over as many pages as it needs.
    Expression canvas, overlap;
    Elements header, footer, background;
};

/// A run of pages that share their set-up.
struct Section {
    Repetition repetition;
    PageRules page;
    Elements body;
};

struct TemplateBody {
    Location where;
    Theme theme;
    /// Of the body as a whole.
    Settings settings;
    std::vector<Section> sections;

    Look root_look(Scope& scope) const;
};

/// The names that every template can read, besides those of its view.
class Surroundings final : public Record {
public:
    std::optional<Value> field(Symbol name, Scope& scope) const override;
    Symbols field_names() const override;

    Map known;
    bool in_running_head = false;
    std::optional<int> page_count;
    /// Set when `pages` is read before the last page is reached.
    mutable bool wants_page_count = false;
    /// Set when `contents` is read.
    mutable bool read_contents = false;
};

void print_pages(const TemplateBody& body, Press& press, const Map& view, Size paper, const PageSink& sink);

}  // namespace muster
