#include "text/catalogue.hpp"

#include <fmt/core.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <mutex>

#include "base/diagnostic.hpp"

namespace muster {

namespace {

std::vector<Path> font_files(const Path& folder) {
    auto files = list_folder(folder);
    std::erase_if(files, [](const Path& path) {
        const auto extension = extension_of(path);
        return (extension != "ttf" && extension != "otf" && extension != "ttc") || !is_file(path);
    });
    return files;
}

}  // namespace

Catalogue::Shelf::Shelf(FcConfig* fonts) : config(fonts) {
    // A new font map makes Fontconfig read the system's set-up, unless some other set-up is current already.
    static std::once_flag once;
    std::call_once(once, [] { FcConfigSetCurrent(Owned<FcConfig, FcConfigDestroy>(FcConfigCreate()).get()); });

    map.reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), config.get());
    context.reset(pango_font_map_create_context(map.get()));
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    // Otherwise the user's locale would choose among a font's regional letter forms.
    pango_context_set_language(context.get(), pango_language_from_string("en"));

    for (const auto which : {FcSetApplication, FcSetSystem}) {
        const FcFontSet* set = FcConfigGetFonts(config.get(), which);
        for (int i = 0; set && i < set->nfont; ++i) {
            FcChar8* name = nullptr;
            for (int n = 0; FcPatternGetString(set->fonts[i], FC_FAMILY, n, &name) == FcResultMatch; ++n) {
                if (const Symbol family(reinterpret_cast<const char*>(name)); !contains(families, family))
                    families.push_back(family);
            }
        }
    }
}

Catalogue::Shelf& Catalogue::shelf(const Path& folder) {
    if (const auto found = shelves_.find(folder); found != shelves_.end()) return found->second;
    Owned<FcConfig, FcConfigDestroy> config(FcConfigCreate());
    for (const auto& file : font_files(folder)) {
        if (!FcConfigAppFontAddFile(config.get(), reinterpret_cast<const FcChar8*>(file.c_str())))
            fail(Location::whole_file(shown(file)), "this is not a font that can be read");
    }
    return shelves_.try_emplace(folder, config.release()).first->second;
}

Catalogue::Shelf& Catalogue::system_shelf() {
    if (!system_) system_.emplace(FcInitLoadConfigAndFonts());
    return *system_;
}

const std::vector<Path>& Catalogue::folders_with_fonts() {
    if (folders_with_fonts_) return *folders_with_fonts_;
    auto& found = folders_with_fonts_.emplace();
    for (const auto& root : folders_) {
        found.push_back(root);
        for (const auto& inner : list_folder(root)) found.push_back(inner);
    }
    std::erase_if(found, [](const Path& folder) { return font_files(folder).empty(); });
    return found;
}

PangoContext* Catalogue::context_for(Symbol family) {
    auto folders = folders_with_fonts();
    std::stable_partition(folders.begin(), folders.end(),
                          [&](const Path& folder) { return Symbol(folder.filename().string()) == family; });
    Symbols known;
    for (std::size_t i = 0; i <= folders.size(); ++i) {
        const auto& candidate = i < folders.size() ? shelf(folders[i]) : system_shelf();
        if (const auto name = std::find(candidate.families.begin(), candidate.families.end(), family);
            name != candidate.families.end()) {
            found_.push_back(*name);
            return candidate.context.get();
        }
        known.insert(known.end(), candidate.families.begin(), candidate.families.end());
    }
    const auto near = nearest(family.text(), spellings(known));
    fail({}, fmt::format("there is no font named \"{}\"", family.text()),
         near.empty() ? "put its .ttf or .otf files in a fonts/ folder beside the document"
                      : suggest(family.text(), {near}));
}

const std::string& Catalogue::true_name(Symbol family) const {
    return std::find(found_.begin(), found_.end(), family)->text();
}

PangoContext* Catalogue::fallback(std::size_t rank) {
    const auto& folders = folders_with_fonts();
    if (rank < folders.size()) return shelf(folders[rank]).context.get();
    return rank == folders.size() && !system_shelf().families.empty() ? system_shelf().context.get() : nullptr;
}

struct Fonts::State {
    Catalogue catalogue;
    std::vector<std::pair<FontRequest, std::unique_ptr<Face>>> faces;
};

Fonts::Fonts(std::vector<Path> folders) : state_(std::make_unique<State>(State{Catalogue(std::move(folders))})) {}
Fonts::~Fonts() = default;

Face& Fonts::face(const FontRequest& request) {
    for (const auto& [known, face] : state_->faces) {
        if (known == request) return *face;
    }
    return *state_->faces.emplace_back(request, make_face(request, state_->catalogue)).second;
}

}  // namespace muster
