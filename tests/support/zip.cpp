#include "support/zip.hpp"

#include <zlib.h>

namespace muster {
namespace {

std::string little_endian(std::size_t number, int bytes) {
    std::string text;
    for (int i = 0; i < bytes; ++i, number >>= 8) text += static_cast<char>(number & 0xFF);
    return text;
}

}  // namespace

std::string zipped(const std::map<std::string, std::string>& entries) {
    std::string archive, directory;
    for (const auto& [name, bytes] : entries) {
        const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        const auto facts = little_endian(10, 10) + little_endian(checksum, 4) + little_endian(bytes.size(), 4) +
                           little_endian(bytes.size(), 4) + little_endian(name.size(), 4);
        directory.append("PK\1\2")
            .append(little_endian(10, 2))
            .append(facts)
            .append(10, '\0')
            .append(little_endian(archive.size(), 4))
            .append(name);
        archive.append("PK\3\4").append(facts).append(name).append(bytes);
    }
    const auto count = little_endian(entries.size(), 2);
    return archive + directory + "PK\5\6" + little_endian(0, 4) + count + count + little_endian(directory.size(), 4) +
           little_endian(archive.size(), 6);
}

}  // namespace muster
