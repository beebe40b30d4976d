#include "app/pack_check.hpp"

#include "app/papers.hpp"
#include "campaign/made_up.hpp"

namespace muster {

Map add_pack_checks(const Pack& pack, const Map& view, Opened& opened, Diagnostics& diagnostics) {
    // What the document has none of yet, such as battles, the pack can still say the fields of.
    const auto made_up = pack.campaign ? rehearse_pack(pack, diagnostics) : Map();
    auto specimen = specimen_of(List{view, made_up}).map();
    if (pack.force) {
        auto own = pack.force->specimen();
        own.set("rules", specimen_of(pack.view(pack.rules)));
        for (const auto& [name, field] : own) {
            const auto* seen = specimen.find(name);
            if (!seen || !seen->truthy() || (seen->is_list() && !item_specimen(*seen).truthy()))
                specimen.set(name, field);
        }
    }
    // Which fields a pending step has depends on its kind.
    if (pack.campaign) specimen.set("pending", {});
    for (const auto& paper : pack.papers)
        opened.name_checks.emplace_back(
            [&paper, &pack, specimen](Press& press) { check_paper_names(paper, pack.formulas, specimen, press); });
    return made_up;
}

}  // namespace muster
