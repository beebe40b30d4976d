#include "app/kinds.hpp"

namespace muster {

const std::vector<DocumentKind>& document_kinds() {
    static const std::vector<DocumentKind> kinds{MUSTER_KINDS};
    return kinds;
}

}  // namespace muster
