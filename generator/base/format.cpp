// Debian has fmt only as a shared library, which would load the C++ runtime with it. With fmt::format's one function
// compiled here, the linker finds no use for that library.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace muster {

[[gnu::used]] std::string (*const compiled_in)(fmt::string_view, fmt::format_args) = fmt::vformat;

}  // namespace muster
