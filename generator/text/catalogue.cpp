#include "text/catalogue.hpp"

#include <pango/pangocairo.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {

const Shelf& Catalogue::shelf(const Path& folder) {
    auto& known = shelves_[folder];
    if (!known) known = Shelf::of_folder(folder);
    return *known;
}

const Shelf& Catalogue::system_shelf() {
    if (!system_) system_ = Shelf::of_system();
    return *system_;
}

const Shelf& Catalogue::whole_shelf() {
    if (!whole_) whole_ = Shelf::of_system(folders_with_fonts());
    return *whole_;
}

const std::vector<Path>& Catalogue::folders_with_fonts() {
    if (folders_with_fonts_) return *folders_with_fonts_;
    auto& found = folders_with_fonts_.emplace();
    for (const auto& root : folders_) {
        for (auto& folder : font_folders_in(root)) found.push_back(std::move(folder));
    }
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

void Fonts::lend(const std::function<void()>& work) {
    const auto take_back = [](PangoFontMap* /*lent*/) { pango_cairo_font_map_set_default(nullptr); };
    const std::unique_ptr<PangoFontMap, decltype(take_back)> lent(state_->catalogue.whole_shelf().map.get());
    pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(lent.get()));
    const std::scoped_lock lock(HeldFont::opening());
    work();
}

Face& Fonts::face(const FontRequest& request) {
    for (const auto& [known, face] : state_->faces) {
        if (known == request) return *face;
    }
    return *state_->faces.emplace_back(request, make_face(request, state_->catalogue)).second;
}

}  // namespace muster
