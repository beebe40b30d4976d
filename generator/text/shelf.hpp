// The fonts of one folder, or of the system, ready for Pango. Private to this stage.
#pragma once
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include <memory>
#include <mutex>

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

/// For one thread at a time.
struct Shelf {
    /// The one that a FontPreload has ready, or else a new one. Throws a Fault for a file that is not a font.
    static std::unique_ptr<Shelf> of_folder(const Path& folder);
    /// With the fonts of these folders too.
    static std::unique_ptr<Shelf> of_system(std::span<const Path> folders = {});
    explicit Shelf(FcConfig* fonts);

    Owned<FcConfig, FcConfigDestroy> config;
    Owned<PangoFontMap> map;
    Owned<PangoContext> context;
    Symbols families;
};

/// Keeps a font's file open in Cairo, from any thread.
///
/// Cairo closes a file at random to open an eleventh, and may choose one that another thread has just begun to read.
/// It never closes one that is held, so every font is held, and files are opened one at a time.
class HeldFont {
public:
    explicit HeldFont(PangoFont* font);
    PangoFont* font() const { return font_.get(); }
    FontHandle handle() const;
    /// To be locked by whoever has Cairo open fonts in some other way.
    static std::mutex& opening();

private:
    static void let_go(cairo_scaled_font_t* font);
    Owned<PangoFont> font_;
    Owned<cairo_scaled_font_t, let_go> hold_;
};

/// The folder and its subfolders, as far as they hold fonts. The fullest come first, as the likeliest to set text.
std::vector<Path> font_folders_in(const Path& root);

}  // namespace muster
