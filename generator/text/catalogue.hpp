// The sets of font files that Pango may choose from. Private to this stage.
#pragma once
#include <map>
#include <optional>

#include "text/shelf.hpp"

namespace muster {

class Catalogue {
public:
    explicit Catalogue(std::vector<Path> folders) : folders_(std::move(folders)) {}

    /// A context that has the family. Throws a Fault if none does.
    PangoContext* context_for(Symbol family);
    /// The family's name as its font spells it, once `context_for` has found it.
    const std::string& true_name(Symbol family) const;
    /// The contexts to try for a missing character, by `rank` from 0: each folder's, and last the system's.
    /// Null past the last.
    PangoContext* fallback(std::size_t rank);
    /// The fonts of the folders and of the system together.
    const Shelf& whole_shelf();

private:
    /// Shelves are opened on demand, because each font costs a good part of a millisecond.
    const Shelf& shelf(const Path& folder);
    const Shelf& system_shelf();
    const std::vector<Path>& folders_with_fonts();

    std::vector<Path> folders_;
    std::optional<std::vector<Path>> folders_with_fonts_;
    std::map<Path, std::unique_ptr<Shelf>> shelves_;
    std::unique_ptr<Shelf> system_, whole_;
    Symbols found_;
};

/// Makes the face for a request. It borrows the catalogue.
std::unique_ptr<Face> make_face(const FontRequest& request, Catalogue& catalogue);

}  // namespace muster
