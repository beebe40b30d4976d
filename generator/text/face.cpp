// Shaping by Pango, one word at a time, with each result kept.
#include <pango/pangocairo.h>

#include <algorithm>
#include <array>
#include <memory_resource>
#include <unordered_map>

#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "base/random.hpp"
#include "text/catalogue.hpp"

namespace muster {
namespace {

using Item = Owned<PangoItem, pango_item_free>;

bool is_ascii_letter(char c) { return g_ascii_isalpha(c); }
float in_ems(int pango_units) { return static_cast<float>(pango_units / pango_units_an_em); }

/// The first character that shows ink and that the font lacks.
char32_t first_missing(PangoFont* font, std::string_view text) {
    for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        const bool inkless =
            g_unichar_type(c) == G_UNICODE_FORMAT || g_unichar_isspace(c) || (c >= 0xFE00 && c <= 0xFE0F);
        if (!inkless && (!font || !pango_font_has_char(font, c))) return c;
    }
    return 0;
}

/// Text that has wide characters is taken for Japanese, Korean or Chinese; otherwise null. Told nothing, Fontconfig
/// gives each character to the first font that has it, such as a Mongolian one for the full stop.
PangoLanguage* east_asian_language(std::string_view text) {
    const char* language = nullptr;
    for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        const auto script = g_unichar_get_script(c);
        if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA) language = "ja";
        if (script == G_UNICODE_SCRIPT_HANGUL) language = "ko";
        if (!language && g_unichar_iswide(c) && (script == G_UNICODE_SCRIPT_HAN || g_unichar_ispunct(c)))
            language = "zh-cn";
    }
    return pango_language_from_string(language);
}

/// For each byte of the text, whether a line may break before it. Empty if it may not anywhere.
std::vector<bool> break_opportunities(std::string_view text) {
    const auto body = text.substr(0, text.find_last_not_of(".,:;") + 1);
    if (std::all_of(body.begin(), body.end(), [](char c) { return g_ascii_isalnum(c); })) return {};
    std::vector<PangoLogAttr> attributes(count_characters(text) + 1);
    pango_get_log_attrs(text.data(), static_cast<int>(text.size()), -1, pango_language_from_string("en"),
                        attributes.data(), static_cast<int>(attributes.size()));
    std::vector<bool> breaks(text.size() + 1);
    std::size_t character = 0;
    for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_next_char(at)) {
        // A break at a soft hyphen would need a hyphen drawn, which is the line filler's business.
        const auto before = text.substr(0, static_cast<std::size_t>(at - text.data()));
        breaks[before.size()] = attributes[character++].is_line_break && !before.empty() && !before.ends_with("\u00AD");
    }
    return breaks;
}

class PangoFace final : public Face {
public:
    PangoFace(const FontRequest& request, Catalogue& catalogue)
        : request_(request), catalogue_(catalogue), context_(catalogue.context_for(request.family)) {
        const Owned<PangoFontDescription, pango_font_description_free> wanted(pango_font_description_new());
        pango_font_description_set_family(wanted.get(), catalogue.true_name(request.family).c_str());
        pango_font_description_set_weight(wanted.get(), static_cast<PangoWeight>(request.weight));
        pango_font_description_set_style(wanted.get(), request.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
        pango_font_description_set_absolute_size(wanted.get(), pango_units_an_em);
        pango_attr_list_insert(attributes_.get(), pango_attr_font_desc_new(wanted.get()));
        if (!request.features.empty())
            pango_attr_list_insert(attributes_.get(), pango_attr_font_features_new(request.features.text().c_str()));

        latin_ = std::move(itemize(context_, "a", false).front());
        common_ = std::move(itemize(context_, "1", false).front());
        if (!latin_->analysis.font) fail({}, fmt::format("the font \"{}\" cannot be loaded", request.family.text()));
        for (gunichar c = '!'; c <= '~'; ++c) has_ascii_ = has_ascii_ && pango_font_has_char(latin_->analysis.font, c);
        note_compromise();
        std::vector<Word> words;
        append_words(" ", common_->analysis, {}, 0, words);
        space_ = words.front();
        space_units_ = glyphs_->glyphs[0].geometry.width;
    }

    std::span<const Word> shape(std::string_view text, bool right_to_left) override {
        auto& cache = caches_[right_to_left ? 1 : 0];
        if (const auto found = cache.find(text); found != cache.end()) return found->second;
        const auto letters = kept(std::span(text));
        text = {letters.data(), letters.size()};
        auto& words = new_words_;
        words.clear();
        const auto breaks = break_opportunities(text);
        if (has_ascii_ && !right_to_left && is_ascii(text)) {
            // Itemizing costs more than shaping, and for ASCII its answer is always the same.
            const auto& item = std::any_of(text.begin(), text.end(), is_ascii_letter) ? latin_ : common_;
            append_words(text, item->analysis, breaks, 0, words);
        } else {
            language_ = east_asian_language(text);
            append_with_fallback(text, right_to_left, breaks, 0, 0, words);
        }
        return cache.emplace(text, kept(std::span<const Word>(words))).first->second;
    }

    const Word& space() const override { return space_; }
    const std::string& compromise() const override { return compromise_; }

private:
    struct UsedFont {
        HeldFont held;
        FontHandle handle;
        std::uint32_t id;
    };
    struct SpaceKerning {
        float before = 0, after = 0;
    };
    using Cache = std::pmr::unordered_map<std::string_view, std::span<const Word>>;

    /// A copy that lasts as long as the face. A word's parts lie together, and all are freed at a stroke.
    template <class Part>
    std::span<const Part> kept(std::span<const Part> parts) {
        auto* copy = std::pmr::polymorphic_allocator<Part>(&arena_).allocate(parts.size());
        std::uninitialized_copy(parts.begin(), parts.end(), copy);
        return {copy, parts.size()};
    }

    void note_compromise() {
        const Owned<PangoFontDescription, pango_font_description_free> got(pango_font_describe(latin_->analysis.font));
        constexpr int heavy = 600;
        if (request_.italic && pango_font_description_get_style(got.get()) == PANGO_STYLE_NORMAL)
            compromise_ = "italic";
        if (request_.weight >= heavy && pango_font_description_get_weight(got.get()) < heavy) compromise_ = "bold";
        if (!compromise_.empty())
            compromise_ = fmt::format("the font \"{}\" has no {} style, so a plainer one is used",
                                      request_.family.text(), compromise_);
    }

    std::vector<Item> itemize(PangoContext* context, std::string_view text, bool right_to_left) const {
        const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_copy(attributes_.get()));
        if (language_) pango_attr_list_insert(attributes.get(), pango_attr_language_new(language_));
        GList* list =
            pango_itemize_with_base_dir(context, right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR, text.data(),
                                        0, static_cast<int>(text.size()), attributes.get(), nullptr);
        std::vector<Item> items;
        for (const GList* link = list; link; link = link->next) {
            items.emplace_back(static_cast<PangoItem*>(link->data))->analysis.level = right_to_left ? 1 : 0;
        }
        g_list_free(list);
        return items;
    }

    /// `rank` 0 is this font's own shelf. `offset` is where the text starts in `breaks`.
    void append_with_fallback(std::string_view text, bool right_to_left, const std::vector<bool>& breaks,
                              std::size_t offset, std::size_t rank, std::vector<Word>& words) {
        for (const auto& item : itemize(rank == 0 ? context_ : catalogue_.fallback(rank - 1), text, right_to_left)) {
            const auto part =
                text.substr(static_cast<std::size_t>(item->offset), static_cast<std::size_t>(item->length));
            const auto start = offset + static_cast<std::size_t>(item->offset);
            const auto missing = first_missing(item->analysis.font, part);
            if (missing && catalogue_.fallback(rank)) {
                append_with_fallback(part, right_to_left, breaks, start, rank + 1, words);
                continue;
            }
            append_words(part, item->analysis.font ? item->analysis : common_->analysis, breaks, start, words);
            words.back().missing = missing;
        }
    }

    std::span<const PangoGlyphInfo> run_shaper(std::string_view text, const PangoAnalysis& analysis) {
        pango_shape_with_flags(text.data(), static_cast<int>(text.size()), nullptr, 0, &analysis, glyphs_.get(),
                               PANGO_SHAPE_NONE);
        return {glyphs_->glyphs, static_cast<std::size_t>(glyphs_->num_glyphs)};
    }

    int shaped_width(std::string_view text, const PangoAnalysis& analysis) {
        run_shaper(text, analysis);
        return pango_glyph_string_get_width(glyphs_.get());
    }

    const UsedFont& used(PangoFont* font) {
        for (const auto& known : fonts_) {
            if (known.held.font() == font) return known;
        }
        const Owned<PangoFontDescription, pango_font_description_free> description(pango_font_describe(font));
        const Owned<char, g_free> name(pango_font_description_to_string(description.get()));
        HeldFont held(font);
        auto* const handle = held.handle();
        return fonts_.emplace_back(
            UsedFont{std::move(held), handle, static_cast<std::uint32_t>(stable_hash(name.get()))});
    }

    /// Shapes the text whole, so that kerning across a hyphen survives, and then cuts it where lines may break.
    void append_words(std::string_view text, const PangoAnalysis& analysis, const std::vector<bool>& breaks,
                      std::size_t offset, std::vector<Word>& words) {
        const auto glyphs = run_shaper(text, analysis);
        const std::span<const int> clusters(glyphs_->log_clusters, glyphs.size());
        const bool backwards = analysis.level % 2 == 1;
        const auto& font = used(analysis.font);
        const auto first_word = words.size();
        const auto may_break = [&](std::size_t at) { return !breaks.empty() && breaks[offset + at]; };
        for (std::size_t from = 0; from < text.size();) {
            auto to = from + 1;
            while (to < text.size() && !may_break(to)) ++to;
            auto& word =
                words.emplace_back(Word{.font = font.handle, .text = text.substr(from, to - from), .font_id = font.id});
            word.may_break_after = may_break(to);
            new_glyphs_.clear();
            for (std::size_t i = 0; i < glyphs.size(); ++i) {
                const auto start = static_cast<std::size_t>(clusters[i]);
                if (start < from || start >= to) continue;
                const bool leads = i == 0 || clusters[i - 1] != clusters[i];
                const auto end = leads ? std::min(cluster_end(clusters, i, backwards, text.size()), to) : start;
                add_glyph(word, glyphs[i], start - from, end - start);
            }
            word.glyphs = kept(std::span<const Glyph>(new_glyphs_));
            from = to;
        }
        if (!backwards && analysis.font == latin_->analysis.font && text != " ")
            kern_against_spaces(analysis, std::span(words).subspan(first_word));
    }

    static std::size_t cluster_end(std::span<const int> clusters, std::size_t first, bool backwards,
                                   std::size_t text_size) {
        if (backwards) return first == 0 ? text_size : static_cast<std::size_t>(clusters[first - 1]);
        const auto next = std::find_if(clusters.begin() + static_cast<std::ptrdiff_t>(first), clusters.end(),
                                       [&](int start) { return start != clusters[first]; });
        return next == clusters.end() ? text_size : static_cast<std::size_t>(*next);
    }

    void add_glyph(Word& word, const PangoGlyphInfo& glyph, std::size_t text_start, std::size_t text_size) {
        const auto& geometry = glyph.geometry;
        if (glyph.glyph != PANGO_GLYPH_EMPTY) {
            new_glyphs_.push_back({glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : glyph.glyph,
                                   word.width + in_ems(geometry.x_offset), in_ems(geometry.y_offset),
                                   static_cast<std::uint16_t>(text_start), static_cast<std::uint16_t>(text_size)});
        }
        word.width += in_ems(geometry.width) + (geometry.width > 0 ? request_.tracking : 0);
    }

    /// Kerning belongs to a pair of glyphs, so it is measured once for each letter or ligature that starts or ends a
    /// word.
    SpaceKerning kerning_of(const Word& word, const Glyph& glyph, const PangoAnalysis& analysis) {
        const auto letters = word.text.substr(glyph.text_start, glyph.text_size);
        if (letters.empty()) return {};
        if (const auto found = space_kerning_.find(letters); found != space_kerning_.end()) return found->second;
        const int alone = shaped_width(letters, analysis),
                  spaced = shaped_width(fmt::format(" {} ", letters), analysis);
        const int before = glyphs_->glyphs[0].geometry.width - space_units_;
        return space_kerning_[letters] = {in_ems(before), in_ems(spaced - alone - 2 * space_units_ - before)};
    }

    void kern_against_spaces(const PangoAnalysis& analysis, std::span<Word> words) {
        auto &first = words.front(), &last = words.back();
        if (!first.glyphs.empty()) first.kern_before = kerning_of(first, first.glyphs.front(), analysis).before;
        if (!last.glyphs.empty()) last.kern_after = kerning_of(last, last.glyphs.back(), analysis).after;
    }

    FontRequest request_;
    Catalogue& catalogue_;
    PangoContext* context_;
    Owned<PangoAttrList, pango_attr_list_unref> attributes_{pango_attr_list_new()};
    Owned<PangoGlyphString, pango_glyph_string_free> glyphs_{pango_glyph_string_new()};
    Item latin_, common_;
    /// Of the text in hand, if it matters.
    PangoLanguage* language_ = nullptr;
    bool has_ascii_ = true;
    std::string compromise_;
    Word space_;
    std::vector<UsedFont> fonts_;
    std::pmr::monotonic_buffer_resource arena_;
    /// For left to right, and for right to left.
    std::array<Cache, 2> caches_{Cache(&arena_), Cache(&arena_)};
    std::vector<Word> new_words_;
    std::vector<Glyph> new_glyphs_;
    std::unordered_map<std::string_view, SpaceKerning> space_kerning_;
    int space_units_ = 0;
};

}  // namespace

std::unique_ptr<Face> make_face(const FontRequest& request, Catalogue& catalogue) {
    return std::make_unique<PangoFace>(request, catalogue);
}

}  // namespace muster
