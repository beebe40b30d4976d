// Rolls and odds in words.
#pragma once
#include "app/roll.hpp"

namespace muster {

std::string roll_text(const RollResult& result);

}  // namespace muster
