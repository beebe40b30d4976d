// One side of a card, ready to be put anywhere.
#pragma once
#include "layout/frame.hpp"

namespace muster {

struct CardFace {
    /// Runs every square-cornered fill that touches the card's edge on into the bleed.
    static CardFace from(Frame card, Points bleed);

    explicit operator bool() const { return frame != nullptr; }
    /// The face with its middle at that of `cut`.
    Item at(const Rect& cut, bool upside_down = false) const;

    /// Its size includes the bleed. Null if the card has no such side.
    std::shared_ptr<const Frame> frame;
    /// Whether anything in it may reach onto a neighbour.
    bool overhangs = false;
    bool repeated = false;
};

}  // namespace muster
