// A scratch folder for decks.
#pragma once
#include <cmath>

#include "support/pdf.hpp"

namespace muster {

class DeckBox : public Sandbox {
public:
    /// Writes deck.yaml with these settings, and cards.csv.
    void deck(std::string_view settings, std::string_view list) const;
    /// Prints deck.yaml, and opens the one file that it makes.
    Pdf print(std::string_view options = "") const;
};

/// A list with a name and a back for each card: F1 and B1, F2 and B2, and so on.
std::string numbered_cards(int count);
Point middle_of(const PdfWord& word);
/// Of a PNG file, in pixels.
Size png_pixels(const Path& file);

}  // namespace muster

#define CHECK_NEAR(found, wanted, within) CHECK(std::abs((found) - (wanted)) <= (within))
