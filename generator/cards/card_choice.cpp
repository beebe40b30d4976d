#include "cards/card_choice.hpp"

#include "base/format.hpp"
#include "expr/band.hpp"

namespace muster {
void choose_cards(const Node& names, Deck& deck, Diagnostics& diagnostics) {
    Strings known;
    for (const auto& card : deck.cards) known.push_back(deck.name_of(card));
    std::vector<bool> wanted(known.size());
    for (const auto& name : names.items()) {
        const auto want = [&](const auto& test) {
            bool any = false;
            for (std::size_t i = 0; i < known.size(); ++i) {
                if (test(i)) wanted[i] = any = true;
            }
            return any;
        };
        const auto folded = fold(name.text());
        if (want([&](std::size_t i) { return fold(known[i]) == folded; })) continue;
        const auto run = Band::parse(name.text());
        if (!run || !want([&](std::size_t i) { return run->contains(deck.cards[i].serial); }))
            diagnostics.error(
                name.where(), fmt::format("there is no card \"{}\" in {}", name.text(), deck.name),
                run ? fmt::format("they are numbered from 1 to {}", known.size()) : suggest(name.text(), known));
    }
    for (std::size_t i = 0; i < wanted.size(); ++i)
        deck.cards[i].copies = wanted[i] ? std::max(deck.cards[i].copies, 1) : 0;
}

}  // namespace muster
