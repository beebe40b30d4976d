// Shell completion and the manual page, made from the commands themselves.
#pragma once
#include "cli/command.hpp"

namespace muster {

/// For "bash", "zsh" or "fish".
std::string completion_script(std::string_view shell);
/// In roff.
std::string manual_page();

}  // namespace muster
