// `kind: sheet`: any template over any data.
#pragma once
#include "printing/document.hpp"

namespace muster {

DocumentKind sheet_kind();

}  // namespace muster
