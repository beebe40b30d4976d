// A deck's records into the faces of its cards.
#pragma once
#include <set>

#include "cards/deck.hpp"
#include "expr/expression.hpp"
#include "layout/impose/imposer.hpp"

namespace muster {

class CardMaker {
public:
    struct Made {
        PrintedCard card;
        /// Of both sides. It is worked out only for a deck that keeps a tally.
        std::uint64_t fingerprint = 0;
    };

    CardMaker(const Deck& deck, Press& press);
    /// Reports the unknown names in every branch of the deck's templates. `record` is a specimen of its cards.
    void check_names(const Value& record);
    bool any_backs();
    /// Nothing after a fault, which is recorded at the card's row.
    std::optional<Made> make(const DeckCard& card);

private:
    /// How the deck says which template one side takes.
    struct Side {
        explicit Side(const Node& written);
        Node written;
        Expression name;
    };

    void look_at(const DeckCard& card);
    /// A template, a picture's name, or nothing.
    Node chosen(const Side& side) const;
    Frame lay_out(const Node& design, const std::string& label);
    Made lay_out(const DeckCard& card, const std::string& label);
    void report(const Diagnostics& found, const DeckCard& card, const std::string& label);

    const Deck& deck_;
    Press& press_;
    Side front_, back_;
    Value about_deck_;
    /// What the template of the card in hand sees.
    Map view_;
    /// The backs that were met lately, so that one that many cards share is stored once.
    std::unordered_map<std::uint64_t, CardFace> backs_;
    std::set<std::string> slips_seen_;
};

}  // namespace muster
