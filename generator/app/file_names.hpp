// Safe, distinct names for the files of one run.
#pragma once
#include <set>
#include <string>

namespace muster {

class FileNames {
public:
    /// The words as a slug with the extension, and with a number if that name has been given out already.
    std::string claim(std::string_view owner, std::string_view what, std::string_view extension);

private:
    std::set<std::string> taken_;
};

}  // namespace muster
