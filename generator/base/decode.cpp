// Bytes into text, by ICU.
#include <unicode/ucnv.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

SourcePtr with_plain_line_ends(std::string name, std::string text) {
    constexpr std::string_view byte_order_mark = "\uFEFF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    if (text.find('\r') != std::string::npos) text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
    return make_source(std::move(name), std::move(text));
}

}  // namespace

SourcePtr decode_source(std::string name, std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const auto size = static_cast<int32_t>(bytes.size());
    const char* announced = ucnv_detectUnicodeSignature(bytes.empty() ? "" : bytes.data(), size, nullptr, &status);
    const std::string from = announced ? announced : encoding.empty() ? "UTF-8" : encoding;
    const Converter reader(ucnv_open(from.c_str(), &status), ucnv_close);
    const Converter writer(ucnv_open("UTF-8", &status), ucnv_close);
    if (U_FAILURE(status))
        fail(Location::whole_file(name), fmt::format("\"{}\" is not an encoding", from),
             "usual ones are windows-1252, cp850 and macintosh");
    ucnv_setToUCallBack(reader.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

    std::string text(bytes.size() * (from == "UTF-8" ? 1 : 3) + 4, '\0');
    char* out = text.data();
    const char* in = bytes.empty() ? "" : bytes.data();
    ucnv_convertEx(writer.get(), reader.get(), &out, out + text.size(), &in, in + size, nullptr, nullptr, nullptr,
                   nullptr, 1, 1, &status);
    text.resize(static_cast<std::size_t>(out - text.data()));
    const auto zero = text.find('\0');
    if (U_SUCCESS(status) && zero == std::string::npos) return with_plain_line_ends(std::move(name), std::move(text));

    const auto readable = with_plain_line_ends(std::move(name), text.substr(0, zero) + "?");
    fail({readable, readable->text.size() - 1, 1}, fmt::format("this file is not {} text", from),
         "save it as UTF-8; the document that names a data file can instead give its encoding, as in \"encoding: "
         "windows-1252\"");
}

}  // namespace muster
