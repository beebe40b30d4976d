#include "support/deck.hpp"

#include "base/format.hpp"
#include "render/picture_facts.hpp"

namespace muster {

void DeckBox::deck(std::string_view settings, std::string_view list) const {
    write("deck.yaml", fmt::format("kind: deck\ndata: cards.csv\n{}\n", settings));
    write("cards.csv", list);
}

Pdf DeckBox::print(std::string_view options) const {
    return Pdf(Path(trim(ok(fmt::format("print deck.yaml {}", options)))));
}

std::string numbered_cards(int count) {
    std::string list = "name,behind\n";
    for (int i = 1; i <= count; ++i) list += fmt::format("F{0},B{0}\n", i);
    return list;
}

Point middle_of(const PdfWord& word) { return word.box.origin() + Point{word.box.width / 2, word.box.height / 2}; }

Size png_pixels(const Path& file) { return png_size(read_bytes(file)); }

}  // namespace muster
