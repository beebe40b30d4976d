// What people type, into lines for the journal.
#pragma once
#include "campaign/replay.hpp"

namespace muster {

/// Throws a Fault if it is not an answer that the step can take. Whether an order is legal, only replay can tell.
/// An order may be one of the step's options, YAML as in a battle's file, or words: "sell spear from Ned".
std::vector<JournalLine> answer_lines(const Campaign& campaign, const Pending& pending, std::string_view typed);

}  // namespace muster
