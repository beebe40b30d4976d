// `kind: deck`: a card for each row of a list.
#pragma once
#include "printing/document.hpp"

namespace muster {

DocumentKind deck_kind();

}  // namespace muster
