#include "study/written.hpp"

#include <map>

#include "ttt/model/position.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/wording/coach.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::app {
namespace {

std::optional<Mark> winner_in(const std::string& result) {
  const std::string word = text::fold(result);
  if (!word.starts_with("b+") && !word.starts_with("w+")) {
    return std::nullopt;
  }
  return word.starts_with('b') ? Mark::X : Mark::O;
}

/// Ends the round as the result says, if its moves have not. Returns the result in words, unless it
/// is the one that the board shows.
std::string take_result(Match& match, const std::string& result) {
  const std::string word = text::fold(result);
  const auto winner = winner_in(result);
  const bool is_draw = word == "0" || word == "draw";
  const bool was_over = match.round.is_over();
  if (word.empty() || word == "?" || !(winner || text::is_utf8(result)) ||
      ((is_draw || winner) && was_over && match.round.winner() == winner)) {
    return "";
  }
  if (is_draw && !was_over) {
    advance(match, EarlyEnd{match.round.board().turn(), Ending::AgreesToDraw});
  }
  if (!winner) {
    return text::format("The file's result: {}.", is_draw ? "a draw" : text::quote(result));
  }
  const std::map<std::string, std::pair<std::string, EarlyEnd>> ways{
      {"r", {" by resignation", {other(*winner)}}},
      {"t", {" on time", {other(*winner), Ending::RunsOutOfTime}}},
      {"f", {" by forfeit", {*winner, Ending::ClaimsWin}}}};
  const auto way = ways.find(word.substr(2, 1));
  if (way != ways.end() && !was_over) {
    advance(match, way->second.second);
  }
  return text::format("The file's result: {} won{}.", view::player(match, *winner),
                      way != ways.end() ? way->second.first : "");
}

ReadGame played_under(Rule rule, const WrittenGame& written, std::optional<Scheme> wanted) {
  const auto rules = written.rules.under(rule);
  const auto opening =
      rules ? set_up_position(*rules, written.set_up, written.opener) : rules.error();
  if (!opening) {
    return opening.error();
  }
  if (rule == Rule::Renju && opening->turn() == Mark::O && opening->move_count() == 0) {
    return std::string{"O opens, and in renju X does"};
  }
  Imported game{match_from(*opening, written.names), menu_scheme(*rules, wanted)};
  for (const Cell cell : written.moves) {
    if (Cause cause = add_move(game.match, cell, game.scheme.value())) {
      return *std::move(cause);
    }
  }
  return game;
}

/// Names the rule under which the game can be played and ends as the file says, if that is another
/// than the one under which it was read.
std::optional<std::string> better_rule(const ReadGame& game, const WrittenGame& written) {
  const auto stated = winner_in(written.result);
  const auto fit = [&](const ReadGame& it) {
    const auto winner = it ? it->match.round.winner() : std::nullopt;
    return it ? 2 + (stated && winner ? (winner == stated ? 1 : -1) : 0) : 0;
  };
  std::optional<std::string> word;
  for (int best = fit(game); const Rule rule : all_rules) {
    if (const int own = fit(played_under(rule, written, {})); own > std::max(best, 1)) {
      best = own;
      word = rule_words[rule];
    }
  }
  return word;
}

}  // namespace

Match match_from(const Board& opening, const PerMark<std::string>& names) {
  const auto seat = [&](Mark mark) {
    return Seat{Name::salvage(names[mark]).value_or(default_name(mark))};
  };
  Match match = start_match({opening.rules(), opening.turn() == Mark::X ? Start::X : Start::O},
                            {seat(Mark::X), seat(Mark::O)});
  return starting_from(match, opening);
}

std::string next_place(const Match& match) {
  return text::format("move {}: ", match.round.moves().size() + 1);
}

Cause add_move(Match& match, Cell cell, Scheme scheme) {
  const Move move{match.round.board().turn(), cell};
  if (const auto refusal = check(match, move)) {
    return next_place(match) + view::cause_of(match, {*refusal, cell}, scheme);
  }
  advance(match, move);
  return std::nullopt;
}

ReadGame from_file(const Result<WrittenGame, std::string>& written, const MatchRequest& request) {
  if (!written) {
    return written.error();
  }
  if (written->may_be_go && !request.win_implied) {
    return std::string{"it seems to be a game of Go; if it is five in a row, give --game gomoku"};
  }
  const bool is_asked = request.chosen.has(Field::Rule);
  const auto rule = is_asked ? request.terms.rules.rule() : rule_called(written->rule);
  if (!rule) {
    return text::format(
        "it is played under the rule {}, which ttt does not know; to judge it by {}, give --rule",
        text::quote(written->rule), rule_words.choices());
  }
  ReadGame played = played_under(*rule, *written, request.scheme);
  const auto better = is_asked ? std::nullopt : better_rule(played, *written);
  if (!played) {
    return played.error() +
           (better ? text::format(", but the game fits the {0} rule; give --rule {0}", *better)
                   : "");
  }
  Imported game = *std::move(played);
  game.tree = written->tree;
  const int cuts = written->lines_cut + prune(game.tree, game.match.round.opening());
  game.remark = view::sentences(
      {take_result(game.match, written->result),
       better ? text::format("That fits only the {0} rule: give --rule {0}.", *better) : "",
       cuts > 0 ? text::format("Side lines that are cut off where they break the rules: {}.", cuts)
                : ""});
  return game;
}

}  // namespace ttt::app
