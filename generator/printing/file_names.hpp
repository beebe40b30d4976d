// Safe, distinct names for the files of one run.
#pragma once
#include <set>
#include <string>

namespace muster {

/// The words as a slug, with the number after the owner unless it is 1, and with the extension if there is one.
std::string file_name(std::string_view owner, std::string_view what, std::string_view extension, int number = 1);

class FileNames {
public:
    /// With a number if that name has been given out already.
    std::string claim(std::string_view owner, std::string_view what, std::string_view extension);

private:
    std::set<std::string> taken_;
};

}  // namespace muster
