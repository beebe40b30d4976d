// The kinds of box that a template can hold.
#pragma once
#include "templating/element.hpp"

namespace muster {

/// Each kind reads the value under its own key, and any other keys that only it has.
using ElementReader = std::unique_ptr<Element>(const Node& content, Keys& keys, Theme& theme);
ElementReader read_text, read_markup, read_markdown, read_row, read_column, read_group, read_use, read_table,
    read_image, read_path, read_icon;

struct ElementKind {
    std::string_view key;
    ElementReader* read;
};
std::span<const ElementKind> element_kinds();

}  // namespace muster
