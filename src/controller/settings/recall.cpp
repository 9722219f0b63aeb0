// Fills a form in from the player's latest matches, and from their progress.

#include "ttt/controller/match/state.hpp"
#include "ttt/controller/settings/form.hpp"

namespace ttt {
namespace {

/// Who played last, in each kind of match.
struct Players {
  PerMark<std::optional<Name>> pair;
  std::optional<Name> alone;  ///< Against the computer.
  std::optional<Name> host;
};

Players players_of(const std::vector<Match>& matches) {
  Players last;
  for (const Match& match : matches) {
    const Name& x = match.seats.x.name;
    const Name& o = match.seats.o.name;
    if (match.seats[host_mark].occupant == Occupant::Login) {
      last.host = match.seats[host_mark].name;
    } else if (has_computer(match)) {
      last.alone = is_computer(match, Mark::X) ? o : x;
      last.pair.x = last.pair.o == last.alone ? last.pair.x : last.alone;
    } else {
      last = {{x, o}, last.alone == o ? o : x, last.host};
    }
  }
  return last;
}

void recall_names(MatchRequest& request, const Players& last, bool shared_account) {
  if (request.venue == Venue::Host) {
    request.own_name = request.own_name ? request.own_name : last.host;
    return;
  }
  const bool alone = request.computer.x || request.computer.o;
  for (const Mark mark : both_marks) {
    const auto name = alone ? last.alone : last.pair[mark];
    const bool is_visitors = shared_account && (alone || mark == Mark::X);
    const auto& opponent = shared_account ? request.own_name : request.names[other(mark)];
    if (lacks_name(request, mark) && !is_visitors && (alone || name != opponent)) {
      request.names[mark] = name;
    }
  }
}

/// The rules are the latest match's. The opener comes from the latest of this kind.
void recall_settings(MatchRequest& request, const std::vector<Match>& matches) {
  if (matches.empty() || (request.scheme && !serves(*request.scheme, matches.back().terms.rules))) {
    return;  // An option for the scheme wins, if it could not label that board.
  }
  const bool alone = request.venue == Venue::Here && (request.computer.x || request.computer.o);
  request.terms = matches.back().terms;
  request.terms.clock.reset();  // Nobody should lose on a clock that they did not ask for.
  request.terms.start = request.terms.best_of ? Start::Alternate : Start::X;
  for (const Match& match : matches) {
    if (has_computer(match) == alone) {
      // In a form the person is X.
      const Start start = match.terms.start;
      const Start swapped = start == Start::X ? Start::O : Start::X;
      request.terms.start =
          is_computer(match, Mark::X) && start != Start::Alternate ? swapped : start;
    }
  }
}

/// Whether the command line already describes the match, so that a form should not guess at it.
bool is_shaped_by(const Settings& settings) {
  using enum Field;
  return settings.request.opening || gives_rules(settings.request) ||
         std::ranges::any_of(
             std::array{NameX, NameO, Computer, Level, Think, Seed, Rounds, Clock, Start},
             [&](Field field) { return settings.request.chosen.has(field); });
}

}  // namespace

MatchRequest recalled(const Settings& settings, std::vector<Match> matches) {
  std::erase_if(matches, [](const Match& it) {
    return is_computer(it, Mark::X) && is_computer(it, Mark::O);
  });
  MatchRequest request = settings.request;
  recall_names(request, players_of(matches), settings.preferences.shared_account);
  if (!is_shaped_by(settings)) {
    recall_settings(request, matches);
  }
  return request;
}

void follow_progress(Form& form, const std::vector<Match>& matches) {
  // A guest's game is not known until the room has answered.
  form.suggests_scheme = !is_shaped_by(form.settings) && form.kind != FormKind::Guest;
  form.suggests_level = form.suggests_scheme && form.kind == FormKind::Computer;
  for (const Match& match : matches) {
    if (const auto person = person_against_computer(match)) {
      form.last_tried = {match.seats[*person].name, match.terms.rules, match.computer.level};
    }
  }
}

Name person_in(const MatchRequest& request) {
  return seat_name(request, request.computer.x ? Mark::O : Mark::X);
}

void suggest(Form& form, const Progress& progress) {
  MatchRequest& request = form.settings.request;
  const Rules& rules = request.terms.rules;
  if (form.suggests_level) {
    // Someone with no step yet may have skipped the lowest on purpose.
    const auto& tried = form.last_tried;
    const bool tries_again = tried && tried->name == person_in(request) && tried->rules == rules;
    request.level = level_to_try(progress, person_in(request), rules)
                        .value_or(tries_again ? tried->level : Level::Easy);
  }
  if (form.suggests_scheme &&
      (!request.scheme || request.scheme != form.settings.preferences.scheme)) {
    const auto scheme = scheme_last_used(progress, rules);
    request.scheme = scheme != menu_scheme(rules, std::nullopt) ? scheme : std::nullopt;
  }
}

}  // namespace ttt
