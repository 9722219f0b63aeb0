#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "model/past_match.hpp"
#include "model/progress.hpp"
#include "ttt/record/record_file.hpp"

// Saved matches, read without a lock and never written.
namespace ttt::record {

/// Newest first. With a visitor, only those that are known to be that visitor's.
[[nodiscard]] std::vector<PastMatch> past_matches(const std::filesystem::path& folder,
                                                  const std::optional<Name>& visitor,
                                                  const std::stop_token& stop = {});

/// What the records of this visitor show, or without one those of the account's owner.
[[nodiscard]] std::vector<LadderStep> ladder_in_records(const std::filesystem::path& folder,
                                                        const std::optional<Name>& visitor,
                                                        const std::stop_token& stop);

/// Visits the match as each round ended, and last as it stands. A last round that is still empty
/// does not count, unless it is the only one.
void for_each_round(const Record& record, const std::function<void(const Match&)>& visit);

// A round is counted from one. The error names the cause.
Result<PastRound, std::string> round_of(const Record& record, int number);
Result<PastRound, std::string> past_round(const std::filesystem::path& file, int number);

/// Empty if the folder has no record that opens.
[[nodiscard]] std::optional<std::filesystem::path> latest_readable(
    const std::filesystem::path& folder);

}  // namespace ttt::record
