#include "app/kinds.hpp"

namespace muster {

const std::vector<DocumentKind>& document_kinds() {
    static const std::vector<DocumentKind> kinds{campaign_kind(), deck_kind(), scenario_kind(), force_kind(),
                                                 sheet_kind()};
    return kinds;
}

}  // namespace muster
