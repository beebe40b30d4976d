#include "support/sandbox.hpp"

#include <glib.h>
#include <sys/wait.h>

#include <sstream>

#include "base/format.hpp"
#include "cli/command.hpp"
#include "data/yaml/json.hpp"

namespace muster {
namespace {

std::string take(gchar* owned) {
    std::string text = owned ? owned : "";
    g_free(owned);
    return text;
}

Strings words_of(std::string_view command) {
    gchar** parsed = nullptr;
    Strings words;
    if (!g_shell_parse_argv(std::string(command).c_str(), nullptr, &parsed, nullptr)) return words;
    for (gchar** word = parsed; *word; ++word) words.emplace_back(*word);
    g_strfreev(parsed);
    return words;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Value& value) { return stream << trim(to_json(value)); }

Sandbox::Sandbox()
    : folder_(take(g_dir_make_tmp("muster-test-XXXXXX", nullptr))), before_(std::filesystem::current_path()) {
    std::filesystem::current_path(folder_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
    std::filesystem::remove_all(folder_, ignored);
}

void Sandbox::write(const Path& file, std::string_view text) const {
    if (!text.starts_with('\n')) return write_file(folder_ / file, text);
    const auto margin = text.substr(0, text.find_first_not_of(' ', 1));
    auto flush = replace_all(text, margin, "\n").substr(1);
    write_file(folder_ / file, flush.erase(flush.find_last_not_of(" \n") + 1) + "\n");
}

std::string Sandbox::read(const Path& file) const { return read_bytes(folder_ / file); }

void Sandbox::replace(const Path& file, std::string_view old_text, std::string_view new_text) const {
    auto text = read(file);
    const auto at = text.find(old_text);
    CAPTURE(old_text, text);
    REQUIRE(at != std::string::npos);
    write_file(folder_ / file, text.replace(at, old_text.size(), new_text));
}

void Sandbox::copy_example(const std::string& name) const {
    std::filesystem::copy(source_folder() / "content" / "examples" / name, folder_ / name,
                          std::filesystem::copy_options::recursive);
    std::filesystem::remove_all(folder_ / name / ".muster");
}

Strings Sandbox::files_in(const Path& folder) const {
    Strings names;
    for (const auto& path : list_folder(folder_ / folder)) names.push_back(path.filename().string());
    return names;
}

Result Sandbox::run(std::string_view command, std::optional<std::string> typed) const {
    std::filesystem::current_path(folder_);
    const bool can_ask = typed.has_value();
    std::istringstream in(std::move(typed).value_or(""));
    std::ostringstream out, err;
    Console console(in, out, err, {.can_ask = can_ask});
    const int status = muster::run(words_of(command), console);
    return {status, out.str(), err.str()};
}

std::string Sandbox::ok(std::string_view command) const {
    const auto result = run(command);
    CAPTURE(command, result.err);
    REQUIRE(result.status == 0);
    return result.out;
}

std::string Sandbox::fails(std::string_view command) const {
    const auto result = run(command);
    CAPTURE(command, result.out, result.err);
    REQUIRE(result.status == 1);
    return result.err;
}

Value Sandbox::data(std::string_view arguments) const {
    return parse_json(ok("data " + std::string(arguments))).value();
}

Result shell(const std::string& command) {
    Strings words{"/bin/sh", "-c", command};
    std::vector<gchar*> pointers{words[0].data(), words[1].data(), words[2].data(), nullptr};
    gchar *out = nullptr, *err = nullptr;
    int status = 0;
    REQUIRE(g_spawn_sync(nullptr, pointers.data(), nullptr, G_SPAWN_DEFAULT, nullptr, nullptr, &out, &err, &status,
                         nullptr));
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, take(out), take(err)};
}

std::string occurrence(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos ? "found" : fmt::format("no <{}> in:\n{}", part, text);
}

std::string absence(std::string_view text, std::string_view part) {
    return text.find(part) == std::string_view::npos ? "absent" : fmt::format("<{}> is in:\n{}", part, text);
}

Path source_folder() { return MUSTER_SOURCE_DIR; }

}  // namespace muster
