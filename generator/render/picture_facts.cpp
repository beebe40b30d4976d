#include "render/picture_facts.hpp"

#include <stdexcept>

#include "base/strings.hpp"

namespace muster {
namespace {

std::size_t big_endian(std::string_view bytes, std::size_t at, std::size_t count) {
    if (at + count > bytes.size()) throw std::runtime_error("it is damaged");
    std::size_t number = 0;
    for (const char byte : bytes.substr(at, count)) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

Size size_of(std::size_t width, std::size_t height) {
    if (width == 0 || height == 0) throw std::runtime_error("it is damaged");
    return {static_cast<Points>(width), static_cast<Points>(height)};
}

}  // namespace

Size png_size(std::string_view bytes) { return size_of(big_endian(bytes, 16, 4), big_endian(bytes, 20, 4)); }

JpegFacts jpeg_facts(std::string_view bytes) {
    constexpr std::size_t padding = 0xFFFF, baseline = 0xFFC0, progressive = 0xFFC2, last_frame = 0xFFCF,
                          huffman_tables = 0xFFC4, arithmetic_tables = 0xFFCC;
    for (std::size_t at = 2;;) {
        const auto marker = big_endian(bytes, at, 2);
        if (marker >= baseline && marker <= last_frame && marker != huffman_tables && marker != arithmetic_tables) {
            if (bytes.find("\xFF\xD9", at) == std::string_view::npos) throw std::runtime_error("its end is missing");
            return {size_of(big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2)),
                    marker <= progressive && big_endian(bytes, at + 9, 1) < 4};
        }
        at += marker == padding ? 1 : 2 + big_endian(bytes, at + 2, 2);
    }
}

std::string outside_reference(std::string_view svg) {
    for (const auto tag : split(svg, "<")) {
        const auto name = tag.substr(0, tag.find_first_of(" \t\r\n>")), local = name.substr(name.find(':') + 1);
        if (local != "image" && local != "use" && local != "feImage" && local != "include") continue;
        const auto quote = tag.find_first_of("\"'", tag.find("href"));
        if (quote == std::string_view::npos) continue;
        const auto address = trim(tag.substr(quote + 1, tag.find(tag[quote], quote + 1) - quote - 1));
        if (!address.starts_with('#') && !address.starts_with("data:")) return std::string(address);
    }
    return "";
}

}  // namespace muster
