// An explanation in words, with the rules that it cites at its end.
#pragma once
#include "app/explain.hpp"

namespace muster {

std::string explanation_text(const Explanation& explanation);

}  // namespace muster
