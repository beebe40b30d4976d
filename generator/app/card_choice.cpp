#include "app/card_choice.hpp"

#include <charconv>

#include "app/memory.hpp"
#include "base/format.hpp"
#include "expr/band.hpp"

namespace muster {
namespace {

/// Tallies are remembered as one text of "fingerprint:copies" words, which is quick to write for a large deck.
CardTally recall_tally(const Path& folder, const std::string& name) {
    CardTally tally;
    const auto text = Value(recall(folder, name))["cards"].text();
    for (const auto word : split(text, " ")) {
        const auto* end = word.data() + word.size();
        std::uint64_t card = 0;
        if (const auto* colon = std::from_chars(word.data(), end, card).ptr; colon != end)
            std::from_chars(colon + 1, end, tally[card]);
    }
    return tally;
}

void remember_tally(const Path& folder, const std::string& name, const CardTally& tally) {
    std::string text;
    for (const auto& [card, copies] : tally) text += fmt::format("{}:{} ", card, copies);
    remember(folder, name, {{"cards", std::move(text)}});
}

}  // namespace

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

std::function<void()> keep_tally(Deck& deck, const Path& document, bool only_changed, bool part) {
    const auto folder = document.parent_path();
    const auto name = fmt::format("cards-{}-{}", document.filename().string(), static_cast<int>(deck.settings.layout));
    if (only_changed) deck.already_printed = recall_tally(folder, name);
    deck.laid_out = std::make_shared<CardTally>();
    return [folder, name, part, tally = deck.laid_out] {
        if (tally->empty()) return;
        if (part) tally->merge(recall_tally(folder, name));
        remember_tally(folder, name, *tally);
    };
}

}  // namespace muster
