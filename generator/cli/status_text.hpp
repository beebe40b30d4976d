// The state of a campaign, in words.
#pragma once
#include "app/resolve.hpp"
#include "app/status.hpp"

namespace muster {

std::string status_text(const CampaignStatus& status);
/// What has changed, which answers are no longer used, and each pending step with its id.
std::string progress_text(const std::vector<Change>& changes, const Outcome& outcome);
/// One line for each option, numbered if asked.
std::string describe_options(const Pending& pending, bool numbered);
std::string journal_line_text(const JournalLine& line);

}  // namespace muster
