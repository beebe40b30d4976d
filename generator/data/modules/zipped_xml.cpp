// This is the only place that knows orcus. Its parsers are used and not its document model, which loses how a cell
// is shown, works formulas out afresh, and changes with every release.
#include "data/zipped_xml.hpp"

#include <cstdint>
#include <orcus/sax_parser.hpp>
#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>
#include <type_traits>

namespace muster {
namespace {

class Relay : public orcus::sax_handler {
public:
    explicit Relay(XmlListener& listener) : listener_(listener) {}

    void end_declaration(std::string_view /*name*/) { element_.attributes.clear(); }
    void attribute(const orcus::sax::parser_attribute& attribute) {
        element_.attributes.emplace_back(attribute.name, attribute.value);
    }
    void start_element(const orcus::sax::parser_element& element) {
        element_.name = element.name;
        listener_.open(element_);
        element_.attributes.clear();
    }
    void end_element(const orcus::sax::parser_element& element) { listener_.close(element.name); }
    void characters(std::string_view text, bool /*transient*/) { listener_.text(text); }

private:
    XmlListener& listener_;
    XmlElement element_;
};

// Orcus 0.18 changed how both of these are called.
template <class Archive>
std::string unzip(const Archive& archive, const std::string& entry) {
    if constexpr (requires { archive.read_file_entry(entry); }) {
        const auto bytes = archive.read_file_entry(entry);
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    } else {
        std::vector<unsigned char> bytes;
        archive.read_file_entry(entry, bytes);
        return {bytes.begin(), bytes.end()};
    }
}

template <class Handler>
void parse(std::string_view xml, Handler& handler) {
    using Parser = orcus::sax_parser<Handler>;
    if constexpr (std::is_constructible_v<Parser, std::string_view, Handler&>)
        Parser(xml, handler).parse();
    else
        Parser(xml.data(), xml.size(), handler).parse();
}

bool read(std::string_view bytes, const std::string& entry, XmlListener& listener) {
    orcus::zip_archive_stream_blob stream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    orcus::zip_archive archive(&stream);
    archive.load();
    for (std::size_t i = 0; i < archive.get_file_entry_count(); ++i) {
        if (archive.get_file_entry_name(i) != entry) continue;
        const auto xml = unzip(archive, entry);
        Relay relay(listener);
        parse(xml.c_str(), relay);
        return true;
    }
    return false;
}

}  // namespace
}  // namespace muster

extern "C" const muster::ZippedXmlModule muster_module{muster::read};
