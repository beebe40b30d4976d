#include "support/league.hpp"

#include "base/format.hpp"

namespace muster {
namespace {

Value named(const Value& list, std::string_view name) {
    for (const auto& item : list.list()) {
        if (item["name"].text() == name) return item;
    }
    return {};
}

}  // namespace

League::League(std::string_view settings, std::string_view rules) {
    write("campaign.yaml", fmt::format("kind: campaign\nname: Test\nrules: {}\n{}\n", rules, settings));
}

void League::raise(std::string_view fighters, std::string_view rest, const std::string& name) const {
    write("units/" + slug(name) + ".yaml", fmt::format("{{name: {}, {},\n fighters: [{}]}}\n", name, rest, fighters));
}

void League::fight(std::string_view report) {
    ++rounds_;
    const auto* result = report.find("result:") == std::string_view::npos ? "result: won, " : "";
    write(fmt::format("battles/b{}.yaml", rounds_),
          fmt::format("name: b{0}\nround: {0}\nunits:\n  U: {{{1}{2}}}\n", rounds_, result, report));
}

void League::answer(std::string_view id, std::string_view value) const {
    ok(fmt::format("resolve . --answer '{}={}'", id, value));
}

Value League::fighter(std::string_view name) const { return named(unit()["fighters"], name); }
Value League::fate(std::string_view name) const { return named(unit()["former"], name)["fate"]; }
std::string League::roster() const { return each(unit()["fighters"], "name"); }

std::string each(const Value& list, std::string_view field) {
    return Value(list_of(list.list(), [&](const Value& item) { return item[field]; })).text();
}

}  // namespace muster
