#include "layout/fingerprint.hpp"

#include <bit>

#include "base/random.hpp"

namespace muster {
namespace {

struct Hasher {
    std::uint64_t hash;

    void mix(std::uint64_t bits) { hash = (std::rotl(hash, 23) ^ bits) * 0x9E3779B97F4A7C15; }
    void add(double number) { mix(std::bit_cast<std::uint64_t>(number)); }
    void add(Colour colour) { mix(std::bit_cast<std::uint32_t>(colour)); }
    void add(Point point) { add_all(point.x, point.y); }
    void add(Size size) { add_all(size.width, size.height); }
    void add(const Paint& paint) {
        add_all(paint.fill, paint.stroke.colour, paint.stroke.width, static_cast<double>(paint.stroke.pattern));
    }
    void add(std::monostate /*slot*/) {}
    void add(const Landmark& /*landmark*/) {}
    void add(const Rectangle& rectangle) { add_all(rectangle.size, rectangle.radius, rectangle.paint); }
    void add(const Group& group) { add_all(*group.frame, group.rotation, group.scale, group.clip.value_or(-1)); }

    void add(const TextLine& line) {
        for (const auto& entry : line.words) {
            mix(stable_hash(entry.word->text) ^ entry.word->font_id);
            for (const auto& glyph : entry.word->glyphs) mix(glyph.index);
            add_all(entry.word->width, entry.x, entry.y, entry.size, entry.colour);
        }
    }
    void add(const Shape& shape) {
        add_all(shape.scale, shape.paint);
        for (const auto& segment : shape.outline->segments)
            add_all(segment.points[0], segment.points[1], segment.points[2]);
    }
    void add(const Image& image) {
        mix(image.picture->fingerprint());
        add(image.size);
    }
    void add(const Frame& frame) {
        add(frame.size);
        for (const auto& item : frame.items)
            std::visit([&](const auto& content) { add_all(item.at, content); }, item.content);
    }
    template <class... Parts>
    void add_all(const Parts&... parts) {
        (add(parts), ...);
    }
};

}  // namespace

std::uint64_t fingerprint(const Frame& frame, std::uint64_t so_far) {
    Hasher hasher{so_far};
    hasher.add(frame);
    return hasher.hash;
}

}  // namespace muster
