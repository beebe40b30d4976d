#include "templating/element_kinds.hpp"

#include <array>

namespace muster {

std::span<const ElementKind> element_kinds() {
    static constexpr auto kinds = std::to_array<ElementKind>({
        {"text", read_text},
        {"markup", read_markup},
        {"markdown", read_markdown},
        {"row", read_row},
        {"column", read_column},
        {"group", read_group},
        {"use", read_use},
        {"table", read_table},
        {"image", read_image},
        {"path", read_path},
        {"icon", read_icon},
    });
    return kinds;
}

}  // namespace muster
