// The module that opens what XLSX and ODS files are made of: XML in a zip archive. Private to this stage.
#pragma once
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace muster {

/// Names come without their prefixes. Its text lasts only as long as the call that it is given to.
struct XmlElement {
    std::string_view name;
    std::vector<std::pair<std::string_view, std::string_view>> attributes;

    /// The attribute's value, or "".
    std::string_view operator[](std::string_view attribute) const {
        for (const auto& [key, value] : attributes) {
            if (key == attribute) return value;
        }
        return {};
    }
};

class XmlListener {
public:
    virtual void open(const XmlElement& element) = 0;
    virtual void close(std::string_view /*name*/) {}
    virtual void text(std::string_view /*text*/) {}

protected:
    ~XmlListener() = default;
};

struct ZippedXmlModule {
    static constexpr const char* file = "zipped_xml";
    /// Returns false if the archive has no such entry. `count` is told of the bytes as they are unzipped.
    bool (*read)(std::string_view archive, const std::string& entry, XmlListener& listener,
                 const std::function<void(std::size_t)>& count);
};

}  // namespace muster
