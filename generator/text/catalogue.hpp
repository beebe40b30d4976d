// The sets of font files that Pango may choose from. Private to this stage.
#pragma once
#include <fontconfig/fontconfig.h>
#include <pango/pango.h>

#include <map>
#include <memory>
#include <optional>

#include "base/strings.hpp"
#include "text/fonts.hpp"

namespace muster {

template <class Object, auto release>
struct Releaser {
    void operator()(Object* object) const { release(object); }
};
template <class Object, auto release = g_object_unref>
using Owned = std::unique_ptr<Object, Releaser<Object, release>>;

/// Text is shaped at this size and scaled, so that Pango's whole-number units are fine enough at any size.
inline constexpr double pango_units_an_em = 1000 * PANGO_SCALE;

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

private:
    /// The fonts of one folder, or of the system. Reading a font costs a millisecond, so shelves open on demand.
    struct Shelf {
        Owned<FcConfig, FcConfigDestroy> config;
        Owned<PangoFontMap> map;
        Owned<PangoContext> context;
        Symbols families;

        explicit Shelf(FcConfig* fonts);
    };
    Shelf& shelf(const Path& folder);
    Shelf& system_shelf();
    const std::vector<Path>& folders_with_fonts();

    std::vector<Path> folders_;
    std::optional<std::vector<Path>> folders_with_fonts_;
    std::map<Path, Shelf> shelves_;
    std::optional<Shelf> system_;
    Symbols found_;
};

/// Makes the face for a request. It borrows the catalogue.
std::unique_ptr<Face> make_face(const FontRequest& request, Catalogue& catalogue);

}  // namespace muster
