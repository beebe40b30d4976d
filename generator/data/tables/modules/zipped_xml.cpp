// This is the only place that knows libzip and Expat. A spreadsheet library's own model of a workbook loses how a cell
// is shown, and works formulas out afresh.
#include "data/tables/zipped_xml.hpp"

#include <expat.h>
#include <zip.h>

#include <exception>
#include <memory>
#include <stdexcept>

#include "base/limits.hpp"

namespace muster {
namespace {

[[noreturn]] void damaged() { throw std::runtime_error("it is damaged"); }

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

class Parser {
public:
    explicit Parser(XmlListener& listener) : listener_(listener) {
        if (!expat_) throw std::bad_alloc();
        XML_SetUserData(expat_.get(), this);
        XML_SetElementHandler(expat_.get(), relay<&Parser::open>, relay<&Parser::close>);
        XML_SetCharacterDataHandler(expat_.get(), relay<&Parser::text>);
        // No workbook defines entities, which could multiply its text.
        XML_SetStartDoctypeDeclHandler(expat_.get(), relay<&Parser::refuse>);
    }

    void parse(std::string_view xml) {
        const auto status = XML_Parse(expat_.get(), xml.data(), static_cast<int>(xml.size()), XML_TRUE);
        if (thrown_) std::rethrow_exception(thrown_);
        if (status != XML_STATUS_OK) damaged();
    }

private:
    /// An exception may not pass through Expat, which is C.
    template <auto handle, class... Arguments>
    static void relay(void* self, Arguments... arguments) {
        auto& parser = *static_cast<Parser*>(self);
        try {
            if (!parser.thrown_) (parser.*handle)(arguments...);
        } catch (...) {
            parser.thrown_ = std::current_exception();
            XML_StopParser(parser.expat_.get(), XML_FALSE);
        }
    }

    void open(const char* name, const char** attributes) {
        if (++depth_ > limits::nesting) damaged();
        element_.name = without_prefix(name);
        element_.attributes.clear();
        for (; *attributes; attributes += 2)
            element_.attributes.emplace_back(without_prefix(attributes[0]), attributes[1]);
        listener_.open(element_);
    }
    void close(const char* name) {
        --depth_;
        listener_.close(without_prefix(name));
    }
    void refuse(const char* /*name*/, const char* /*system*/, const char* /*id*/, int /*has_subset*/) { damaged(); }
    void text(const char* start, int size) { listener_.text({start, static_cast<std::size_t>(size)}); }

    XmlListener& listener_;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> expat_{XML_ParserCreate(nullptr), XML_ParserFree};
    XmlElement element_;
    int depth_ = 0;
    std::exception_ptr thrown_;
};

bool read(std::string_view bytes, const std::string& entry, XmlListener& listener,
          const std::function<void(std::size_t)>& count) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> source(
        zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open_from_source(source.get(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) damaged();
    // The archive frees the source too.
    zip_source_keep(source.get());
    const auto index = zip_name_locate(archive.get(), entry.c_str(), 0);
    if (index < 0) return false;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive.get(), static_cast<zip_uint64_t>(index), 0), zip_fclose);
    if (!file) damaged();

    // Expat reads an unfinished tag again with each part that it is given, so it gets the whole at once.
    std::string xml, part(1 << 16, '\0');
    while (const auto size = zip_fread(file.get(), part.data(), part.size())) {
        if (size < 0) damaged();
        count(static_cast<std::size_t>(size));
        xml.append(part, 0, static_cast<std::size_t>(size));
    }
    Parser(listener).parse(xml);
    return true;
}

}  // namespace
}  // namespace muster

extern "C" const muster::ZippedXmlModule muster_module{muster::read};
