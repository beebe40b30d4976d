// One spelling for each accented letter.
#pragma once
#include <string>
#include <string_view>

namespace muster {

/// The text in Unicode's composed form, NFC. Text that is not UTF-8 is left as it is.
std::string composed(std::string_view text);

}  // namespace muster
