// What a keyboard gives, as a printer would set it.
#pragma once
#include "data/markdown/markup.hpp"

namespace muster {

/// Curls quotes and apostrophes, and makes dashes of "--" and "---". Code, expressions and inches (6") stay as typed.
void curl_quotes(std::vector<MarkedText>& runs);
/// The character that an entity such as "&amp;" or "&#233;" stands for, or else the entity as it is.
std::string entity_text(std::string_view entity);

}  // namespace muster
