#include "base/accents.hpp"

#include <glib.h>

#include <memory>

namespace muster {

std::string composed(std::string_view text) {
    // Combining marks start at U+0300, and the dashes and quotes of U+2000 to U+20BF are common and never combine.
    bool may_change = false;
    for (std::size_t i = 0; i + 1 < text.size() && !may_change; ++i) {
        const auto lead = static_cast<unsigned char>(text[i]);
        may_change = lead >= 0xCC && !(lead == 0xE2 && static_cast<unsigned char>(text[i + 1]) <= 0x82);
    }
    const auto size = static_cast<gssize>(text.size());
    if (!may_change || !g_utf8_validate(text.data(), size, nullptr)) return std::string(text);
    return std::unique_ptr<gchar, decltype(&g_free)>(g_utf8_normalize(text.data(), size, G_NORMALIZE_NFC), g_free)
        .get();
}

}  // namespace muster
