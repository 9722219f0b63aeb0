#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "ttt/model/past_match.hpp"
#include "ttt/model/progress.hpp"
#include "ttt/record/store.hpp"

// Saved matches, read without a lock and never written.
namespace ttt::record {

/// The latest `count` matches, newest first.
[[nodiscard]] std::vector<PastMatch> past_matches(const std::filesystem::path& folder,
                                                  std::size_t count = all_entries,
                                                  const std::stop_token& stop = {});

/// If the folder has `quota` matches or more, the one that would be missed least: the oldest that
/// is finished, or else the oldest that is not being played.
[[nodiscard]] std::optional<PastMatch> match_to_give_up(const std::filesystem::path& folder,
                                                        std::size_t quota);

/// The ladder that the records show.
[[nodiscard]] std::set<LadderStep> ladder_in_records(const std::filesystem::path& folder,
                                                     const std::stop_token& stop);

/// Visits the match as each round ended, and last as it stands. A last round that is still empty
/// does not count, unless it is the only one.
void for_each_round(const Record& record, const std::function<void(const Match&)>& visit);

// A round is counted from one. The error names the cause.
Result<PastRound, std::string> round_of(const Record& record, int number);
Result<PastRound, std::string> past_round(const std::filesystem::path& file, int number);

/// The latest record in the folder that opens, if there is one.
[[nodiscard]] std::optional<std::filesystem::path> latest_readable(
    const std::filesystem::path& folder);

}  // namespace ttt::record
