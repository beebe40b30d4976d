#include "render/pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <span>
#include <stdexcept>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "base/module.hpp"
#include "render/painter.hpp"
#include "render/picture_facts.hpp"
#include "render/picture_modules.hpp"
#include "text/fonts.hpp"

namespace muster {
namespace {

CairoSurface owned(cairo_surface_t* surface) { return {surface, cairo_surface_destroy}; }

/// Gives the surface data for a PDF to use, and keeps that alive as long as the surface.
void attach(cairo_surface_t* surface, const char* type, const std::shared_ptr<const std::string>& bytes) {
    using Holder = std::shared_ptr<const std::string>;
    check_cairo(cairo_surface_set_mime_data(
        surface, type, reinterpret_cast<const unsigned char*>(bytes->data()), bytes->size(),
        [](void* holder) { delete static_cast<Holder*>(holder); }, new Holder(bytes)));
}

Size size_of(cairo_surface_t* surface) {
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        return {static_cast<Points>(cairo_image_surface_get_width(surface)),
                static_cast<Points>(cairo_image_surface_get_height(surface))};
    cairo_rectangle_t extent{};
    cairo_recording_surface_get_extents(surface, &extent);
    return {extent.width, extent.height};
}

/// Fills the unit square with the surface.
void paint_stretched(cairo_t* cairo, cairo_surface_t* surface) {
    const auto [width, height] = size_of(surface);
    cairo_scale(cairo, 1 / width, 1 / height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    // Otherwise the pixels at the edge would fade into their surroundings.
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE &&
        cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE)
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_rectangle(cairo, 0, 0, width, height);
    cairo_fill(cairo);
}

CairoSurface redrawn(cairo_surface_t* surface, int width, int height) {
    auto pixels = owned(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
    const CairoContext cairo(cairo_create(pixels.get()), cairo_destroy);
    cairo_scale(cairo.get(), width, height);
    paint_stretched(cairo.get(), surface);
    check_cairo(cairo_status(cairo.get()));
    return pixels;
}

void turn_grey(cairo_surface_t* surface) {
    cairo_surface_flush(surface);
    const auto [width, height] = size_of(surface);
    for (auto& pixel : std::span(reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface)),
                                 static_cast<std::size_t>(width * height))) {
        const auto part = [&](int shift) { return static_cast<std::uint8_t>(pixel >> shift); };
        pixel = (pixel & 0xFF000000U) | Colour{part(16), part(8), part(0)}.grey().red * 0x010101U;
    }
    cairo_surface_mark_dirty(surface);
}

/// A PDF gets the picture as its file has it. Other output gets pixels, as many as it can show.
class FilePicture final : public DrawablePicture {
public:
    struct Content {
        /// What a PDF embeds. Null if it cannot take the file as it is.
        CairoSurface original{nullptr, cairo_surface_destroy};
        Size size;
        /// The pixels that it has, as they are stored. A drawing has no such limit.
        std::optional<Size> most_pixels;
        /// If set, it gives the pixels in place of `original`.
        std::function<CairoSurface(int width, int height)> decode;
        int orientation = 1;
    };
    FilePicture(Content content, std::uint64_t fingerprint) : content_(std::move(content)), fingerprint_(fingerprint) {}

    std::uint64_t fingerprint() const override { return fingerprint_; }
    Size size() const override { return content_.orientation > 4 ? content_.size.turned() : content_.size; }

    void draw(cairo_t* cairo, Size wanted, bool grey) const override {
        // What each EXIF orientation does to the unit square.
        static constexpr std::array<cairo_matrix_t, 8> turns{{{1, 0, 0, 1, 0, 0},
                                                              {-1, 0, 0, 1, 1, 0},
                                                              {-1, 0, 0, -1, 1, 1},
                                                              {1, 0, 0, -1, 0, 1},
                                                              {0, 1, 1, 0, 0, 0},
                                                              {0, 1, -1, 0, 1, 0},
                                                              {0, -1, -1, 0, 1, 1},
                                                              {0, -1, 1, 0, 0, 1}}};
        if (std::min(wanted.width, wanted.height) < length_tolerance) return;
        cairo_scale(cairo, wanted.width, wanted.height);
        cairo_transform(cairo, &turns[static_cast<std::size_t>(content_.orientation - 1)]);
        const bool to_pixels = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE;
        const std::scoped_lock lock(mutex_);
        if (content_.original && !to_pixels && !grey) return paint_stretched(cairo, content_.original.get());
        Point across{1, 0};
        cairo_user_to_device_distance(cairo, &across.x, &across.y);
        constexpr double printed_dots_a_point = 400 / inches(1);
        paint_stretched(cairo,
                        pixels(std::hypot(across.x, across.y) * (to_pixels ? 1 : printed_dots_a_point), grey).get());
    }

private:
    CairoSurface pixels(double wanted_width, bool grey) const {
        constexpr double longest_drawing = 6000;
        const auto [own_width, own_height] = content_.size;
        const double most = content_.most_pixels ? content_.most_pixels->width
                                                 : longest_drawing * std::min(own_width / own_height, 1.0);
        const int width = static_cast<int>(std::max(std::ceil(std::min(wanted_width, most)), 1.0));
        const int height = static_cast<int>(std::max(std::round(width * own_height / own_width), 1.0));
        const std::pair key{width, grey};
        if (const auto found = renderings_.find(key); found != renderings_.end())
            return owned(cairo_surface_reference(found->second.get()));
        auto made = content_.decode ? content_.decode(width, height) : redrawn(content_.original.get(), width, height);
        if (grey) turn_grey(made.get());
        // Only a picture that comes again is kept, so that a deck of photographs is not held in memory.
        constexpr std::size_t most_kept = 4;
        if (renderings_.size() == most_kept) renderings_.clear();
        if (std::exchange(drawn_before_, true)) renderings_.emplace(key, owned(cairo_surface_reference(made.get())));
        // This tells a PDF to store it once all the same.
        attach(made.get(), CAIRO_MIME_TYPE_UNIQUE_ID,
               std::make_shared<std::string>(fmt::format("{:x}-{}-{}", fingerprint_, width, grey)));
        return made;
    }

    Content content_;
    std::uint64_t fingerprint_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, bool>, CairoSurface> renderings_;
    mutable bool drawn_before_ = false;
};

void check_size(Size pixels) {
    if (pixels.width * pixels.height > limits::picture_pixels ||
        std::max(pixels.width, pixels.height) > limits::picture_side)
        throw std::runtime_error(fmt::format("at {} × {} pixels it is past the limit of {} million, or of {} a side",
                                             pixels.width, pixels.height, limits::picture_pixels / 1e6,
                                             limits::picture_side));
}

FilePicture::Content read_png(std::string_view bytes) {
    const auto size = png_size(bytes);
    check_size(size);
    const auto next = [](void* source, unsigned char* into, unsigned length) {
        auto& rest = *static_cast<std::string_view*>(source);
        if (length > rest.size()) return CAIRO_STATUS_READ_ERROR;
        std::memcpy(into, rest.data(), length);
        rest.remove_prefix(length);
        return CAIRO_STATUS_SUCCESS;
    };
    auto surface = owned(cairo_image_surface_create_from_png_stream(next, &bytes));
    if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) throw std::runtime_error("it is damaged");
    return {std::move(surface), size, size};
}

/// A surface to carry a JPEG into a PDF. Cairo never looks at its pixels, so all such surfaces share theirs, in pages
/// that the system never has to find memory for.
CairoSurface stand_in(Size size) {
    static const std::unique_ptr<void, decltype(&std::free)> pixels(
        std::calloc(static_cast<std::size_t>(limits::picture_pixels), 4), std::free);
    if (!pixels) throw std::bad_alloc();
    const int width = static_cast<int>(size.width);
    return owned(cairo_image_surface_create_for_data(static_cast<unsigned char*>(pixels.get()), CAIRO_FORMAT_RGB24,
                                                     width, static_cast<int>(size.height), 4 * width));
}

FilePicture::Content read_jpeg(const std::shared_ptr<const std::string>& bytes) {
    const auto facts = jpeg_facts(*bytes);
    check_size(facts.size);
    const auto& module = load_module<JpegModule>();
    FilePicture::Content content{.size = facts.size, .most_pixels = facts.size};
    // A thumbnail is quick to decode, and shows that the file is sound.
    owned(module.decode(*bytes, 1, 1, content.orientation));
    content.decode = [&module, bytes](int width, int height) {
        int orientation = 1;
        return owned(module.decode(*bytes, width, height, orientation));
    };
    if (!facts.suits_pdf) return content;
    content.original = stand_in(facts.size);
    attach(content.original.get(), CAIRO_MIME_TYPE_JPEG, bytes);
    return content;
}

FilePicture::Content read_svg(std::string_view bytes, Fonts& fonts) {
    if (const auto address = outside_reference(bytes); !address.empty())
        throw std::runtime_error(
            fmt::format("it draws on \"{}\", and an SVG may use nothing outside itself; embed that in it", address));
    double width = 0;
    auto recording = owned(nullptr);
    const auto record = [&] { recording = owned(load_module<SvgModule>().record(bytes, width)); };
    // Finding the system's fonts takes longer than most drawings do.
    if (bytes.find("text>") == std::string_view::npos)
        record();
    else
        fonts.lend(record);
    const auto extent = size_of(recording.get());
    return {std::move(recording), {width, width * extent.height / extent.width}};
}

}  // namespace

std::shared_ptr<const Picture> load_picture(const Path& file, const Location& named_at, Fonts& fonts) {
    const auto bytes = std::make_shared<const std::string>(read_bytes(file, named_at));
    const auto fingerprint = std::hash<std::string>()(*bytes);
    try {
        if (bytes->starts_with("\x89PNG")) return std::make_shared<FilePicture>(read_png(*bytes), fingerprint);
        if (bytes->starts_with("\xFF\xD8")) return std::make_shared<FilePicture>(read_jpeg(bytes), fingerprint);
        if (bytes->find("<svg") != std::string::npos)
            return std::make_shared<FilePicture>(read_svg(*bytes, fonts), fingerprint);
    } catch (const std::runtime_error& error) {
        fail(named_at, fmt::format("cannot use the picture {}: {}", shown(file), error.what()));
    }
    fail(named_at, fmt::format("{} is not a PNG, JPEG or SVG picture", shown(file)), "save it as one of those");
}

}  // namespace muster
