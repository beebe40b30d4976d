// A campaign's view as plain text and as CSV.
#pragma once
#include "data/value.hpp"

namespace muster {

/// Each battle's aftermath and the roll of those who are gone, for pasting into a chat.
std::string chronicle_text(const Map& view);
/// Every entry of every unit's ledger, with a running balance. No cell can be taken for a formula.
std::string ledger_csv(const Map& view);

}  // namespace muster
