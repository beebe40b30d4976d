#include "text/shelf.hpp"

#include <cairo-ft.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/parallel.hpp"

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

std::unique_ptr<Shelf> read_shelf(std::span<const Path> folders, FcConfig* start) {
    Owned<FcConfig, FcConfigDestroy> config(start);
    for (const auto& folder : folders) {
        for (const auto& file : font_files(folder)) {
            if (!FcConfigAppFontAddFile(config.get(), reinterpret_cast<const FcChar8*>(file.c_str())))
                fail(Location::whole_file(shown(file)), "this is not a font that can be read");
        }
    }
    return std::make_unique<Shelf>(config.release());
}

std::unique_ptr<Shelf> read_shelf(const Path& folder) { return read_shelf({&folder, 1}, FcConfigCreate()); }

/// The first shaping in a font indexes its tables, which takes as long as a page of text.
void shape_once(const Shelf& shelf, FcPattern* font) {
    const Owned<PangoFontDescription, pango_font_description_free> description(
        pango_fc_font_description_from_pattern(font, FALSE));
    pango_font_description_set_absolute_size(description.get(), pango_units_an_em);
    const Owned<PangoFont> loaded(pango_context_load_font(shelf.context.get(), description.get()));
    if (!loaded) return;
    const HeldFont held(loaded.get());
    PangoAnalysis analysis{};
    analysis.font = loaded.get();
    analysis.script = PANGO_SCRIPT_LATIN;
    analysis.language = pango_context_get_language(shelf.context.get());
    pango_shape("a", 1, &analysis, Owned<PangoGlyphString, pango_glyph_string_free>(pango_glyph_string_new()).get());
}

/// Shelves that a FontPreload has made, until the first Fonts that wants each takes it.
struct Preloaded {
    std::mutex mutex;
    std::condition_variable changed;
    std::map<Path, std::unique_ptr<Shelf>> ready;
    /// The folders that are still to be done. The last is being done now.
    std::vector<Path> queue;
    std::atomic<bool> hurry = false;
};

Preloaded& preloaded() {
    static Preloaded shared;
    return shared;
}

void preload_queue() {
    auto& shared = preloaded();
    for (std::unique_lock lock(shared.mutex); !shared.queue.empty(); shared.changed.notify_all()) {
        const auto folder = shared.queue.back();
        shared.hurry = false;
        lock.unlock();
        // A fault is passed over here, and met again by whoever needs the folder.
        std::unique_ptr<Shelf> shelf;
        Diagnostics().attempt([&] { shelf = read_shelf(folder); });
        const FcFontSet* fonts = shelf ? FcConfigGetFonts(shelf->config.get(), FcSetApplication) : nullptr;
        for (int i = 0; fonts && i < fonts->nfont && !shared.hurry; ++i) shape_once(*shelf, fonts->fonts[i]);
        lock.lock();
        shared.ready[folder] = std::move(shelf);
        shared.queue.pop_back();
    }
}

std::unique_ptr<Shelf> take_preloaded(const Path& folder) {
    auto& shared = preloaded();
    std::unique_lock lock(shared.mutex);
    const auto is_in_hand = [&] { return !shared.queue.empty() && shared.queue.back() == folder; };
    if (is_in_hand()) shared.hurry = true;
    shared.changed.wait(lock, std::not_fn(is_in_hand));
    std::erase(shared.queue, folder);
    return std::exchange(shared.ready[folder], nullptr);
}

}  // namespace

Shelf::Shelf(FcConfig* fonts) : config(fonts) {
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

std::unique_ptr<Shelf> Shelf::of_folder(const Path& folder) {
    if (auto shelf = take_preloaded(folder)) return shelf;
    return read_shelf(folder);
}

std::unique_ptr<Shelf> Shelf::of_system(std::span<const Path> folders) {
    return read_shelf(folders, FcInitLoadConfigAndFonts());
}

HeldFont::HeldFont(PangoFont* font) : font_(static_cast<PangoFont*>(g_object_ref(font))) {
    const std::scoped_lock lock(opening());
    auto* scaled = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
    if (scaled && cairo_ft_scaled_font_lock_face(scaled)) hold_.reset(scaled);
}

FontHandle HeldFont::handle() const {
    return cairo_scaled_font_get_font_face(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font())));
}

std::mutex& HeldFont::opening() {
    static std::mutex mutex;
    return mutex;
}

void HeldFont::let_go(cairo_scaled_font_t* font) { cairo_ft_scaled_font_unlock_face(font); }

std::vector<Path> font_folders_in(const Path& root) {
    auto folders = list_folder(root);
    folders.insert(folders.begin(), root);
    std::multimap<std::size_t, Path, std::greater<>> by_size;
    for (auto& folder : folders) {
        if (const auto fonts = font_files(folder).size(); fonts > 0) by_size.emplace(fonts, std::move(folder));
    }
    folders.clear();
    for (auto& entry : by_size) folders.push_back(std::move(entry.second));
    return folders;
}

FontPreload::FontPreload(const std::vector<Path>& roots) {
    // A document that has fonts of its own is likely to use those, and two families are usual.
    constexpr std::size_t most = 2;
    std::vector<Path> folders;
    for (auto root = roots.begin(); root != roots.end() && folders.empty(); ++root) folders = font_folders_in(*root);
    folders.resize(std::min(folders.size(), most));
    preloaded().queue.assign(folders.rbegin(), folders.rend());
    thread_ = start_thread(preload_queue);
}

FontPreload::~FontPreload() {
    thread_.join();
    preloaded().ready.clear();
}

}  // namespace muster
